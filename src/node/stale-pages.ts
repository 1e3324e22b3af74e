import { readdir, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join, normalize } from 'node:path';
import type { OutputFile, Series } from '../export/subject.ts';
import { inFile } from './files.ts';
import { isSigned, signed } from './page-signature.ts';
import { tell } from './terminal.ts';

/** A file's content, signed if it is a numbered page, so that a later and shorter export may remove it. */
export function signedIfPage({ name, content, series }: OutputFile): OutputFile['content'] {
  if (!series || pageNumber(name, series) === undefined) return content;
  return signed(name, Buffer.from(content as string | Uint8Array));
}

/** Removes the pages that an earlier export left beyond these. One that is not ours, or was edited, stays. */
export async function removeStalePages(files: readonly OutputFile[]): Promise<void> {
  const series = files[0]?.series;
  if (!series) return;
  const written = new Set(files.map(({ name }) => normalize(name)));
  const last = Math.max(1, ...files.map(({ name }) => pageNumber(name, series) ?? 0));
  const folder = dirname(series.before);
  for (const name of await readdir(folder).catch(() => [])) {
    const [file, page] = [join(folder, name), pageNumber(name, series)];
    if (page === undefined || written.has(file)) continue;
    const bytes = await readFile(file).catch(() => undefined);
    if (bytes && isSigned(file, bytes)) await inFile(file, () => rm(file));
    else if (page === last + 1) tell(`${file} is no page of this export. It is left as it was.`);
  }
}

function pageNumber(file: string, { before, after }: Series): number | undefined {
  const [name, start] = [basename(file), basename(before)];
  const middle = name.slice(start.length, -after.length);
  return name === start + middle + after && /^\d+$/.test(middle) ? Number(middle) : undefined;
}
