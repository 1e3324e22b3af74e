import type { Dialect } from '@cucumber/gherkin';
import { InputError } from '../../machines/kit/input-error.ts';
import { nearest } from '../../machines/kit/nearest.ts';
import { quoted } from '../../machines/kit/words.ts';
import { stepKeywords } from './clean-feature.ts';

/** Words one slip away from a keyword that start honest sentences. */
const ORDINARY = /^(the|they|them|than|ten|thin|an|any|add|end|put|out|cut|bug|buy|bit|bot|bat)$/i;

export interface Described {
  readonly location: { readonly line: number };
  readonly description: string;
}

interface Surroundings {
  readonly lines: readonly string[];
  readonly dialect: Dialect;
  readonly knows: (text: string) => boolean;
}

/**
 * Gherkin reads whatever it does not recognise under a heading as description, so a mistyped
 * keyword would silently drop a step. This finds the first such line. `takesSteps` is false for a
 * feature or a rule, whose prose may well start with "When".
 */
export function lookalikeIn(
  part: Described,
  takesSteps: boolean,
  around: Surroundings,
): InputError | undefined {
  let line = part.location.line;
  const texts = part.description.split('\n').filter((text) => text.trim() !== '');
  for (const [index, text] of texts.entries()) {
    const found = around.lines.findIndex((other, at) => at >= line && other.trim() === text.trim());
    line = found < 0 ? line : found + 1;
    const mend =
      headingMend(text.trim(), around) ?? stepMend(text.trim(), takesSteps, index > 0, around);
    if (!mend) continue;
    const place = { line, column: text.length - text.trimStart().length + 1 };
    return new InputError(
      `${quoted(text.trim())} is read as description, so it would never run`,
      mend,
      place,
    );
  }
  return undefined;
}

function headingMend(text: string, { dialect }: Surroundings): string | undefined {
  const headings = [...dialect.scenario, ...dialect.scenarioOutline, ...dialect.background];
  const colon = text.indexOf(':');
  const meant =
    colon > 0 && colon < 30 ? nearest(text.slice(0, colon).trim(), headings, 1) : undefined;
  // "Examples:" and "example:" start honest prose.
  return meant && !/^example/i.test(meant) ? `write "${meant}:"` : undefined;
}

function stepMend(
  text: string,
  takesSteps: boolean,
  continues: boolean,
  { dialect, knows }: Surroundings,
): string | undefined {
  const keywords = stepKeywords(dialect)
    .map((keyword) => keyword.trim())
    .filter((keyword) => keyword !== '*');
  const [, word = '', mark = '', rest = ''] =
    /^[\d.)\-•\s]*(\p{L}*)(\P{L}?)\s*(.*)$/u.exec(text) ?? [];
  const glued = keywords.find(
    (keyword) => text.startsWith(keyword) && knows(text.slice(keyword.length).trim()),
  );
  const meant = glued ?? nearest(word, keywords, 1);
  const isStep =
    glued !== undefined || knows(text) || knows(rest) || knows(text.replace(/^\S+\s+/, ''));
  if (!takesSteps)
    return isStep ? `put a "${dialect.scenario.at(-1) ?? ''}:" line above it` : undefined;

  const wrapsProse = continues && word === word.toLowerCase() && mark !== ':';
  if (!isStep && (!meant || ORDINARY.test(word) || wrapsProse)) return undefined;
  const keyword = meant && !ORDINARY.test(word) ? `"${meant}"` : 'a step keyword';
  return `start it with ${keyword} and a space, or with # if it is a note`;
}
