import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../../node/package-files.ts';
import type { SourceFile } from '../../../trace/trace.ts';

/** A lab's starter in Java, with any adapter. */
export async function javaFilesOf(folder: string): Promise<SourceFile[]> {
  const root = packagePath(`java/${folder}`);
  const names = (await readdir(root, { recursive: true }))
    .filter((name) => name.endsWith('.java'))
    .sort();
  return Promise.all(
    names.map(async (name) => ({
      name: name.replaceAll('\\', '/'),
      text: await readFile(join(root, name), 'utf8'),
    })),
  );
}
