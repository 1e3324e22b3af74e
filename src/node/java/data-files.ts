import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'pathe';
import { MOST_PROGRAM_BYTES } from '../../sources/gather.ts';
import { among } from '../../sources/imports.ts';
import { isJar } from '../../sources/java/jars.ts';
import { java } from '../../sources/java/language.ts';
import { tidyPath } from '../../sources/unpack.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import { isInside } from '../named-files.ts';

/** The data files of one run, by where the program finds them. */
export type Layout = ReadonlyMap<string, SourceFile>;

export type Written = NonNullable<Trace['written']>[number];

/**
 * An editor runs a program in its project's folder, a terminal beside its sources, and a resource is
 * looked for among them. So it gets what it would find from each, and from the top.
 */
export function layoutOf(main: SourceFile, files: readonly SourceFile[]): Layout {
  const { home, surroundings = [] } = java.mentionsIn(main, among([]));
  const data = files.filter(({ name }) => !java.isSource(name) && !isJar(name));
  const tops = [dirname(main.name), home ?? '.', ...surroundings.toReversed(), '.'];
  const seenFrom = (top: string): [string, SourceFile][] => {
    const prefix = join(top, 'x').slice(0, -1);
    return data.flatMap((file) =>
      file.name.startsWith(prefix) ? [[tidyPath(file.name.slice(prefix.length)), file]] : [],
    );
  };
  return new Map(tops.flatMap(seenFrom));
}

/** Empties a folder, and gives it a copy of the files. */
export function layOut(folder: string, layout: Layout): void {
  for (const name of readdirSync(folder))
    rmSync(join(folder, name), { recursive: true, force: true });
  const names = [...layout.keys()];
  for (const [name, { text }] of layout) {
    const path = join(folder, name);
    if (!isInside(folder, path) || names.some((other) => other.startsWith(`${name}/`))) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

/** What a run has changed there. A file that is gone has no text. */
export function writtenIn(folder: string, layout: Layout): Written[] {
  const found = new Map(textsUnder(folder, ''));
  const removed = [...layout].flatMap(([path, { name }]) => (found.has(path) ? [] : { name }));
  const changed = [...found]
    .filter(([path, text]) => text !== layout.get(path)?.text)
    .map(([path, text]) => ({ name: layout.get(path)?.name ?? path, text }));
  return [...removed, ...changed];
}

/** It follows no link, which could lead out of the folder. */
function* textsUnder(top: string, within: string): Generator<[string, string]> {
  for (const entry of readdirSync(join(top, within), { withFileTypes: true })) {
    const name = join(within, entry.name);
    if (entry.isDirectory()) yield* textsUnder(top, name);
    else if (entry.isFile() && statSync(join(top, name)).size <= MOST_PROGRAM_BYTES)
      yield [name, readFileSync(join(top, name), 'utf8')];
  }
}
