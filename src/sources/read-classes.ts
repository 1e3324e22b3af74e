import type { SourceFile } from '../trace/trace.ts';
import type { ClassModel } from './class-model.ts';
import type { Declaration } from './declarations.ts';
import { LANGUAGES } from './languages.ts';
import { modelOf } from './relations.ts';
import { parserFor } from './syntax.ts';
import type { Load } from './syntax.ts';

/** A program's classes, from its sources alone. Data files are passed over. Import this late: it brings a parser. */
export async function readClasses(files: readonly SourceFile[], load: Load): Promise<ClassModel> {
  return modelOf(await readDeclarations(files, load));
}

export async function readDeclarations(
  files: readonly SourceFile[],
  load: Load,
): Promise<Declaration[]> {
  const declarations: Declaration[][] = [];
  for (const language of LANGUAGES) {
    const sources = files.filter(({ name }) => language.isSource(name));
    if (sources.length === 0) continue;
    const reader = await language.reader();
    const parse = await parserFor(reader.grammar, load);
    declarations.push(
      reader.declarationsIn(sources.map((file) => ({ ...file, root: parse(file.text) }))),
    );
  }
  return declarations.flat();
}
