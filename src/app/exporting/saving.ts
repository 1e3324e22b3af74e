import { zipSync } from 'fflate';
import type { OutputFile } from '../../export/subject.ts';
import { download } from '../../ui/browser-files.ts';
import { Job } from '../../ui/job.ts';

export const exportJob = new Job({});

export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export async function blobOf({ content }: Pick<OutputFile, 'content'>, type = ''): Promise<Blob> {
  if (typeof content === 'string' || content instanceof Uint8Array)
    return new Blob([content as BlobPart], { type });
  // The browser may keep blobs on disk, as it cannot keep strings.
  const parts: Blob[] = [];
  for await (const chunk of content) parts.push(new Blob([chunk as BlobPart]));
  return new Blob(parts, { type });
}

/** Several files are saved as one zip. */
export async function saveFiles(files: readonly OutputFile[], stem: string): Promise<void> {
  const [only] = files;
  if (only && files.length === 1) return download(only.name, await blobOf(only));
  const entries = await Promise.all(
    files.map(
      async (file) =>
        [file.name, new Uint8Array(await (await blobOf(file)).arrayBuffer())] as const,
    ),
  );
  download(`${stem}.zip`, zipSync(Object.fromEntries(entries), { level: 1 }));
}
