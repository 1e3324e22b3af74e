import { rmSync, writeFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { scratchFolder } from '../../node/leftovers.ts';
import type { Files } from '../../sources/unpack.ts';

/** A temporary place for a program, so that it never runs in the submission itself. */
export class Workplace {
  private readonly scratch = scratchFolder();
  /** Holds all of it. */
  readonly top = this.scratch.path;
  /** Where the program runs. */
  readonly folder = join(this.scratch.path, 'work');

  async fill(files: Files): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    for (const [name, content] of files) {
      await mkdir(dirname(join(this.folder, name)), { recursive: true });
      await writeFile(join(this.folder, name), content, { mode: 0o755 });
    }
  }

  /** Writes a file of our own outside the program's folder, and returns its path. */
  keep(name: string, content: string | Uint8Array): string {
    const path = join(this.scratch.path, name);
    // A program that ran here may have left a link of this name, to have us write where it cannot.
    rmSync(path, { force: true, recursive: true });
    writeFileSync(path, content, { flag: 'wx' });
    return path;
  }

  remove(): void {
    this.scratch.remove();
  }
}
