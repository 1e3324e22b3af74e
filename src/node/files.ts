import { createReadStream, existsSync, rmSync, writeFileSync } from 'node:fs';
import { mkdir, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../machines/kit/input-error.ts';
import { checkFileSize } from '../../machines/kit/limits.ts';
import { exitOnSignals } from './signals.ts';
import { results, tell } from './terminal.ts';

/** An `InputError` that knows its file. Its message is the whole line for standard error. */
export class FileError extends Error {
  constructor(file: string, cause: InputError) {
    super(cause.inFile(file === '-' ? '<stdin>' : file), { cause });
  }
}

const SYSTEM_FAULTS: Readonly<Record<string, readonly [problem: string, mend: string]>> = {
  ENOENT: ['there is no such file', 'check the name and the folder'],
  ENOTDIR: ['a part of this path is not a folder', 'check the path'],
  EEXIST: ['a part of this path is not a folder', 'check the path'],
  EISDIR: ['this is a folder', 'name a file'],
  EACCES: ['permission is denied', "check the file's and the folder's permissions"],
  EPERM: ['permission is denied', 'close any program that has it open'],
  EROFS: ['the disk is read-only', 'choose another folder'],
  ENOSPC: ['the disk is full', 'free some space and try again'],
  ENAMETOOLONG: ['the name is too long', 'choose a shorter one'],
};

/** Runs `action`, naming `file` in any input error or file-system error that it meets. */
export async function inFile<Result>(
  file: string,
  action: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof InputError) throw new FileError(file, error);
    const fault = SYSTEM_FAULTS[(error as NodeJS.ErrnoException | undefined)?.code ?? ''];
    throw fault ? new FileError(file, new InputError(...fault)) : error;
  }
}

/** `-` is standard input. A file over the limit is refused without being read whole. */
export function readBytes(file: string): Promise<Uint8Array> {
  return inFile(file, async () => {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk as Buffer);
      checkFileSize((size += (chunk as Buffer).length));
    }
    return Buffer.concat(chunks);
  });
}

export async function readText(file: string): Promise<string> {
  const bytes = await readBytes(file);
  const { decodeText } = await import('../text/decode-text.ts');
  const { text, guess } = await inFile(file, () => decodeText(bytes));
  if (guess) tell(`${file}: ${guess}`);
  return text;
}

export type Chunk = string | Uint8Array;

type Chunks = Iterable<Chunk> | AsyncIterable<Chunk>;

/** A failure or Ctrl+C leaves the older file whole. Ctrl+C is heard between chunks, so none may take long to make. */
export function writeWhole(file: string, content: Chunk | Chunks): Promise<void> {
  const chunks = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
  return inFile(file, async () => {
    if (file === '-') {
      for await (const chunk of chunks) await new Promise((done) => results.write(chunk, done));
      return;
    }
    const older = await stat(file).catch(() => undefined);
    // A device or a pipe, such as /dev/null, is written to and never replaced.
    if (older && !older.isFile()) return writeFile(file, chunks);
    // Windows refuses to make a drive's root, even with `recursive`.
    if (!existsSync(dirname(file))) await mkdir(dirname(file), { recursive: true });
    await replaceFile(older ? await realpath(file) : file, chunks);
  });
}

async function replaceFile(file: string, chunks: Chunks): Promise<void> {
  const draft = join(dirname(file), `.${basename(file).slice(0, 100)}.${process.pid}.part`);
  const discard = (): void => rmSync(draft, { force: true });
  const release = exitOnSignals();
  process.once('exit', discard);
  try {
    // It is made at once, and then only opened, so that it cannot appear after it is discarded.
    writeFileSync(draft, '');
    await writeFile(draft, chunks, { flag: 'r+' });
    await rename(draft, file);
  } finally {
    await release();
    process.off('exit', discard);
    discard();
  }
}
