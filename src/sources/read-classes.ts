import { placeOf } from '../../machines/kit/input-error.ts';
import type { SourceFile } from '../trace/trace.ts';
import type { ClassModel } from './class-model.ts';
import type { Declaration } from './declarations.ts';
import { LANGUAGES } from './languages.ts';
import { modelOf } from './relations.ts';
import { parserFor } from './syntax.ts';
import type { Load } from './syntax.ts';

type Warn = (sentence: string) => void;

/** A program's classes, from its sources alone. Data files are passed over. Import this late: it brings a parser. */
export async function readClasses(
  files: readonly SourceFile[],
  load: Load,
  warn?: Warn,
): Promise<ClassModel> {
  return modelOf(await readDeclarations(files, load, warn));
}

export async function readDeclarations(
  files: readonly SourceFile[],
  load: Load,
  warn?: Warn,
): Promise<Declaration[]> {
  const declarations: Declaration[][] = [];
  for (const language of LANGUAGES) {
    const sources = files.filter(({ name }) => language.isSource(name));
    if (sources.length === 0) continue;
    const reader = await language.reader();
    const parse = await parserFor(reader.grammar, load);
    const parsed = sources.map((file) => ({ ...file, ...parse(file.text) }));
    for (const { name, text, faultAt } of parsed)
      if (faultAt !== undefined)
        warn?.(
          `${name}:${placeOf(text, faultAt).line}: the syntax is not understood here, so the diagram may lack something.`,
        );
    declarations.push(reader.declarationsIn(parsed));
  }
  const all = declarations.flat();
  const telling = all.filter(
    ({ kind, operations, uses }) => kind !== 'module' || operations.length + uses.length > 0,
  );
  return telling.length > 0 ? telling : all;
}
