import { dirname, join } from 'pathe';
import { MOST_PROGRAM_BYTES } from '../../sources/gather.ts';
import { among } from '../../sources/imports.ts';
import { isJar } from '../../sources/java/jars.ts';
import { java } from '../../sources/java/language.ts';
import { tidyPath } from '../../sources/unpack.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import type { Request } from './jvm.ts';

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
  return new Map(tops.flatMap(seenFrom).filter(([path]) => !path.split('/').includes('..')));
}

/** What a runner needs to make its copy of the files. */
export function filesRequest(layout: Layout): Request {
  const fileText = [...layout.values()].map(({ text }) => text);
  return { fileName: [...layout.keys()], fileText, mostFileBytes: MOST_PROGRAM_BYTES };
}
