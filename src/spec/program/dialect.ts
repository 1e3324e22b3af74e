import type { LanguageId } from '../../sources/language.ts';
import type { SourceFile } from '../../trace/trace.ts';
import { java } from './dialects/java.ts';
import { javascript } from './dialects/javascript.ts';
import { python } from './dialects/python.ts';
import type { Dialect } from './script-parts.ts';

export const DIALECTS: Readonly<Record<LanguageId, Dialect>> = { javascript, java, python };

const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;

/** Which of the names that a source declares some code uses, other than as a member or in a string. */
export function namesUsed(language: LanguageId, file: SourceFile, code: string): string[] {
  const words = new Set(
    code.replace(STRING, '').match(/(?<![\p{ID_Continue}$]|\w\.|\)\.)[\p{ID_Continue}$]+/gu),
  );
  return [...new Set(DIALECTS[language].namesIn(file))].filter((name) => words.has(name));
}
