import { dialects } from '@cucumber/gherkin';
import type { Dialect } from '@cucumber/gherkin';

export function dialectOf(text: string): Dialect {
  const code = /^\s*#\s*language\s*:\s*([\w-]+)/m.exec(text.slice(0, 2000))?.[1] ?? 'en';
  return dialects[Object.hasOwn(dialects, code) ? code : 'en'] as Dialect;
}

/** Each with its space after it, where the language has one. */
export function stepKeywords({ given, when, then, and, but }: Dialect): string[] {
  return [...new Set([...given, ...when, ...then, ...and, ...but])];
}

/** Undoes what Word does to a feature: no-break spaces and curly quotes. Every line keeps its number. */
export function cleanFeature(text: string): string {
  const spaced = text.replace(/[\u00a0\u2007\u202f]/g, ' ').replace(/[\u200b\ufeff]/g, '');
  const keywords = stepKeywords(dialectOf(spaced));
  let fence: { sign: string; curly: boolean } | undefined;
  const clean = (line: string): string => {
    const straight = straightened(line);
    const sign = /^\s*("""|```)/.exec(straight)?.[1];
    if (sign && (!fence || fence.sign === sign)) {
      fence = fence ? undefined : { sign, curly: straight !== line };
      return straight;
    }
    // Where Word curled the fence, it curled what is inside too.
    if (fence) return fence.curly ? straight : line;
    return keywords.some((keyword) => straight.trimStart().startsWith(keyword))
      ? cleanStep(line)
      : line;
  };
  return spaced.split('\n').map(clean).join('\n');
}

function straightened(text: string): string {
  return text.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");
}

/** What stands between straight quotes was typed on purpose, and stays. */
function cleanStep(line: string): string {
  const parts = line.split(/(?<!\\)"/);
  if (parts.length % 2 === 0) return straightened(line);
  return parts.map((part, index) => (index % 2 ? part : straightened(part))).join('"');
}
