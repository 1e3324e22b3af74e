import type { SourceFile } from '../../trace/trace.ts';
import type { Language } from '../language.ts';
import { codeOf, mentionsIn, modulesIn } from './mentions.ts';

const SOURCE = /\.pyw?$/i;
const NAMED_AS_TEST = /(^|\/)(tests?(_[^/]*)?|[^/]*_tests?)\.py$/i;
const GUARD = /^if\W+(__name__\W+__main__|__main__\W+__name__)/m;
/** A line at the margin that does more than declare something. */
const ACTION = /^(?!(def|async|class|import|from)\b)[\p{L}_](?![\p{L}\p{N}_]*\s*(:.*)?=(?!=))/mu;

export const python: Language = {
  id: 'python',
  title: 'Python',
  isSource: (name) => SOURCE.test(name),

  isTest({ name, text }) {
    if (/(^|\/)(conftest\.py$|tests?\/)/.test(name)) return true;
    // `test_scores.py` may well be a program about marks.
    return (
      NAMED_AS_TEST.test(name) &&
      (/^def test_/m.test(text) ||
        modulesIn(codeOf(text)).some((module) => /^(pytest|unittest)$/.test(module)))
    );
  },

  mayStart: ({ name }) => !/(^|\/)(__init__|setup)\.py$/.test(name),
  signsOfStart: [
    ({ text }: SourceFile): boolean => ACTION.test(codeOf(text)),
    ({ name }: SourceFile): boolean => /(^|\/)(__main__|main)\.py$/i.test(name),
    ({ text }: SourceFile): boolean => GUARD.test(text),
  ],
  mentionsIn,

  aliasesOf({ name }) {
    const parts = name.replace(/(\/__main__)?\.\w+$/, '').split('/');
    return parts.map((_, index) => parts.slice(index).join('.'));
  },

  generatedAmong(names) {
    const environments = names.flatMap((name) => /^(.+\/)pyvenv\.cfg$/.exec(name)?.[1] ?? []);
    return names.filter(
      (name) =>
        /\.py[co]$|\.egg-info\/|(^|\/)(poetry|uv|Pipfile)\.lock$/.test(name) ||
        (/^build\/lib\//.test(name) && SOURCE.test(name)) ||
        environments.some((folder) => name.startsWith(folder)),
    );
  },

  statedMains: () => [],
  reader: async () => (await import('./reader.ts')).reader,
};
