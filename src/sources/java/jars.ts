import { strFromU8 } from 'fflate';
import { InputError } from '../../../machines/kit/input-error.ts';
import { digestOf } from '../../timeline/digest.ts';
import type { SourceFile } from '../../trace/trace.ts';

/*
 * A run holds text, and is passed on as a file or a link, so it only names its jars. Among a program's
 * `files`, `lib/gson.jar` is a short note with the jar's digest. The bytes stay here, in the page or the
 * command that read them. An engine writes out the files that are not `isJar`, and puts
 * `jarsOf(files)` on the class path. Opening a saved run needs no jar.
 */
const kept = new Map<string, Uint8Array>();

export interface Jar {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const isJar = (name: string): boolean => /\.jar$/i.test(name);

/** Keeps a jar, and gives the file that stands for it in a run. */
export function keepJar({ name, bytes }: Jar): SourceFile {
  const digest = digestOf(strFromU8(bytes, true));
  const text = `A library of ${bytes.length} bytes, with the digest ${digest}.\nA run names it, and does not hold it.\n`;
  kept.set(text, bytes);
  return { name, text };
}

/** Those of a program's jars that are at hand. */
export function keptJarsOf(files: readonly SourceFile[]): Jar[] {
  return files.flatMap(({ name, text }) => {
    const bytes = isJar(name) && kept.get(text);
    return bytes ? [{ name, bytes }] : [];
  });
}

/** All of a program's jars. It throws for a run that was made elsewhere. */
export function jarsOf(files: readonly SourceFile[]): Jar[] {
  const lacking = files.find(({ name, text }) => isJar(name) && !kept.has(text));
  if (!lacking) return keptJarsOf(files);
  throw new InputError(
    `the program needs ${lacking.name}, which a run does not hold`,
    "open the program's own folder, with that jar in it",
  );
}
