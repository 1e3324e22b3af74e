import { InputError } from '../../../machines/kit/input-error.ts';
import { DATA_FILES, importPyodide } from './pyodide.ts';
import type { PyodideFiles } from './pyodide.ts';

/** A host that compresses gives no true length, so the build states that of `DATA_FILES`. */
declare const PYTHON_BYTES: number;

/** For a browser's worker, whose `fetch` afterwards gives these files and nothing else. */
export async function downloadPyodide(
  folder: string,
  onProgress: (share: number) => void,
): Promise<PyodideFiles> {
  let bytes = 0;
  const download = async (name: string): Promise<[string, Blob]> => {
    const { ok, body } = await fetch(folder + name);
    if (!ok || !body) throw new Error(`${name} is missing`);
    const counting = new TransformStream<Uint8Array, Uint8Array>({
      transform(part, out) {
        onProgress((bytes += part.length) / PYTHON_BYTES);
        out.enqueue(part);
      },
    });
    return [folder + name, await new Response(body.pipeThrough(counting)).blob()];
  };
  try {
    const [files, ...data] = await Promise.all([
      importPyodide(folder, (name) => folder + name),
      ...DATA_FILES.map(download),
    ]);
    // Pyodide fetches for itself, tells of no progress, and waits for ever after a failure.
    const [blobs, headers] = [new Map(data), { 'Content-Type': 'application/wasm' }];
    globalThis.fetch = (address) =>
      Promise.resolve(new Response(blobs.get((address as URL).href), { headers }));
    return files;
  } catch {
    throw new InputError(
      'Python could not be downloaded',
      'connect to the network and run it again; after that it works offline',
    );
  }
}
