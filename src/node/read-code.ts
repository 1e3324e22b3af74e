import { basename } from 'node:path';
import { java } from '../sources/java/language.ts';
import type { SourceFile } from '../trace/trace.ts';
import { readText } from './files.ts';

/** A student's answer to an assignment. In Java, each class that it uses has a file `beside` it. */
export async function readCode(
  path: string,
  name = basename(path),
): Promise<{ code: SourceFile; beside?: readonly SourceFile[] }> {
  const alone = { name, text: await readText(path) };
  if (!java.isSource(path)) return { code: alone };
  const { files, main } = await (await import('./read-program.ts')).readProgram([path]);
  return {
    code: files.find((file) => file.name === main) ?? alone,
    beside: files.filter((file) => file.name !== main),
  };
}
