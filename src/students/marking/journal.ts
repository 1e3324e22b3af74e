import { createHash } from 'node:crypto';
import { appendFile, mkdir, readFile, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Files } from '../../sources/unpack.ts';
import type { Marks } from './marks.ts';

/**
 * The marks of a marking that has not ended, a line for each student. Each is kept under a digest of
 * all that it was reached on, Chalkstep's version included, so a stale one is never found.
 */
export class Journal {
  private readonly file: string;
  private readonly terms: string;
  private readonly kept: ReadonlyMap<string, Marks>;

  private constructor(file: string, terms: string, kept: ReadonlyMap<string, Marks>) {
    this.file = file;
    this.terms = terms;
    this.kept = kept;
  }

  /** `terms` are the scenarios and the settings. */
  static async open(file: string, terms: unknown): Promise<Journal> {
    const lines = (await readFile(file, 'utf8').catch(() => '')).split('\n');
    await mkdir(dirname(file), { recursive: true });
    return new Journal(
      file,
      JSON.stringify([CHALKSTEP_VERSION, terms]),
      new Map(lines.flatMap(entryOf)),
    );
  }

  keyOf(report: string, files: Files): string {
    const hash = createHash('sha256').update(this.terms).update(report);
    for (const [name, bytes] of files)
      hash.update(JSON.stringify([name, bytes.length])).update(bytes);
    return hash.digest('hex');
  }

  find(key: string): Marks | undefined {
    return this.kept.get(key);
  }

  /** A doubt is not kept: its cause may be this machine's, and mended by the next time. */
  async keep(key: string, marks: Marks): Promise<void> {
    if (marks.passes) await appendFile(this.file, `\n${JSON.stringify([key, marks])}`);
  }

  close(): Promise<void> {
    return rm(this.file, { force: true });
  }
}

/** An interruption may have cut a line short. */
function entryOf(line: string): [string, Marks][] {
  try {
    return [JSON.parse(line) as [string, Marks]];
  } catch {
    return [];
  }
}
