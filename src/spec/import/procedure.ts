import { quoted } from '../../../machines/kit/words.ts';
import { joined } from '../../text/patterns.ts';
import { sentencesOf } from '../manual-case.ts';
import type { WrittenStep } from '../scenario-text.ts';
import { spelled } from './context.ts';
import type { ImportContext } from './context.ts';
import type { Warn, Where } from './document.ts';
import type { Draft } from './draft.ts';

/** "Follow the procedure in Test Case 4, except for the last step, and then do the steps below." */
const REFERENCE = joined(
  [
    /^(?:first,? )?(?:follow|repeat|run|perform|execute|complete|do)\b/,
    /(?: (?:the|all|test|data|procedure|steps?|in|of|from))* test case #?(\d+)(?:['’]s procedure)?/,
    /(,? (?:except|but not|without)(?: for)? (?:the |its )?(?:(?:last|final) step|exit\w*(?: the game)?))?/,
    /(?:(?<=step|exit\w*|game) \([^)]*\))?/,
    /(?:,? and then (?:follow|do|perform) the (?:steps below|following steps))?[.:]?$/,
  ],
  'i',
);
/** Sentences that explain the table's typography, and ask for nothing. */
const LEGEND = /\bwords in (italics?|regular type)\b|\b(italic\w*|underlined) (words|text)\b/i;

export interface PlacedStep extends WrittenStep {
  readonly where: Where;
}

/** A step, or a comment. */
export type Line = PlacedStep | string;

export const isStep = (line: Line): line is PlacedStep => typeof line !== 'string';

/** The steps before a case's rows. What only describes the case goes to its notes. */
export function procedureOf(
  draft: Draft,
  context: ImportContext,
  stepsOfCase: (number: string) => readonly WrittenStep[] | undefined,
  warn: Warn,
): Line[] {
  const isExit = ({ text }: WrittenStep): boolean =>
    context.labs.some(({ phrasebook }) => phrasebook?.isExit(text));
  return draft.procedure.flatMap(({ text: paragraph, where, describes }) =>
    sentencesOf(paragraph).flatMap((sentence): Line[] => {
      if (LEGEND.test(sentence)) return [sentence];
      const [, number, less] = REFERENCE.exec(sentence) ?? [];
      const borrowed = number === undefined ? undefined : stepsOfCase(number);
      if (borrowed) {
        const exit = borrowed.findIndex(isExit);
        const end = exit >= 0 ? exit : borrowed.findLastIndex(({ keyword }) => keyword === 'When');
        const kept = less && end >= 0 ? borrowed.slice(0, end) : borrowed;
        return [sentence, ...kept.map((step) => ({ where, ...step }))];
      }
      const text = spelled(sentence, context);
      if (!describes || context.lookUp(text) || /\btest case #?\d/i.test(text))
        return [{ keyword: 'Given', text, where }];
      warn(`${quoted(sentence)} only describes the case: no step makes it so.`, where);
      draft.notes.push(sentence);
      return [];
    }),
  );
}
