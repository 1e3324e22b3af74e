import { gatherFiles } from '../../sources/gather.ts';
import { isClutter, newAllowance } from '../../sources/unpack.ts';
import { bytesOf } from '../../ui/browser-files.ts';
import { send } from '../workspace.ts';

type Named = readonly [path: string, file: File];

async function* filesUnder(entry: FileSystemEntry): AsyncGenerator<Named> {
  if (isClutter(entry.name)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    yield [entry.fullPath, file];
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A browser gives a folder's entries a batch at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return;
    for (const inner of batch) yield* filesUnder(inner);
  }
}

/** Offers files, folders or a zip as a program. */
export async function receiveProgram(given: readonly (File | FileSystemEntry)[]): Promise<void> {
  const allow = newAllowance();
  const entries: { name: string; bytes: Uint8Array }[] = [];
  for (const one of given) {
    const found: Iterable<Named> | AsyncIterable<Named> =
      one instanceof File ? [[one.webkitRelativePath || one.name, one]] : filesUnder(one);
    for await (const [name, file] of found)
      if (!isClutter(name) && allow(file.size)) entries.push({ name, bytes: await bytesOf(file) });
  }
  const tops = new Set(entries.map(({ name }) => name.split('/').find(Boolean)));
  const [title = 'these files'] = tops.size === 1 ? tops : [];
  const program = { ...gatherFiles(entries), isNamed: tops.size === 1 };
  send({ type: 'ARRIVAL', arrival: { title, text: '', program } });
}
