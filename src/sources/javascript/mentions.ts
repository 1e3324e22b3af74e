import jsTokens from 'js-tokens';
import { dirname, join } from 'pathe';
import type { SourceFile } from '../../trace/trace.ts';
import type { Mentions } from '../language.ts';
import { modulePaths } from './module-paths.ts';

const BLANK = /^(WhiteSpace|LineTerminatorSequence|\w+Comment)$/;
const BEFORE_IMPORT = /(^| )(from|import|(import|require) \()$/;

/** Read from tokens, so that a file with a syntax error still tells them. */
export function mentionsIn({ name, text }: SourceFile): Mentions {
  const imports: string[][] = [];
  const strings = new Set<string>();
  let [second, last] = ['', ''];
  for (const { type, value } of jsTokens(text)) {
    if (BLANK.test(type)) continue;
    if (type === 'StringLiteral' || type.includes('Template')) {
      const words = value.slice(1).replace(/(["'`]|\$\{)$/, '');
      if (!BEFORE_IMPORT.test(`${second} ${last}`)) strings.add(words.replaceAll('\\\\', '/'));
      else if (/^\.\.?(\/|$)/.test(words))
        imports.push(modulePaths(words).map((path) => join(dirname(name), path)));
    }
    [second, last] = [last, value];
  }
  return { imports, strings: [...strings] };
}
