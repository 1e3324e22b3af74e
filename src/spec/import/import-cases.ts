import { counted, quoted } from '../../../machines/kit/words.ts';
import type { ManualRow, Phrase, Phrasebook } from '../manual-case.ts';
import { featureText } from '../scenario-text.ts';
import type { WrittenScenario, WrittenStep } from '../scenario-text.ts';
import { findCases } from './find-cases.ts';
import type { FoundCase } from './find-cases.ts';
import { readDocument } from './read-document.ts';

export interface ImportContext {
  readonly phrasebooks: readonly Phrasebook[];
  readonly knows: (text: string) => boolean;
  /** Scenarios that a procedure may refer to, the user's before the bundled ones. */
  readonly scenarios: readonly { readonly name: string; readonly steps: readonly WrittenStep[] }[];
}

const REFERENCE =
  /^(?:first,? )?(?:follow|repeat|run|perform|execute|complete|do)\b(?: (?:the|all|test|data|procedure|steps?|in|of|from))* test case #?(\d+)(?:['’]s procedure)?(,? (?:except|but not|without)(?: for)? (?:the |its )?(?:(?:last|final) step|exit\w*(?: the game)?)(?: \([^)]*\))?)?(?:,? and then (?:follow|do|perform) the (?:steps below|following steps))?[.:]?$/i;
/** Sentences that explain the table's typography, and ask for nothing. */
const LEGEND = /\bwords in (italics?|regular type)\b|\b(italic\w*|underlined) (words|text)\b/i;
const MOST_STEPS = 100_000;

const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?])\s+(?=\p{Lu})/u);
const isStep = (step: WrittenStep | string): step is WrittenStep => typeof step !== 'string';
const numberOf = (name: string): string | undefined =>
  /^(?:test ?case|TC)[\s#:-]*0*(\d+)\b/i.exec(name)?.[1];

/** Turns the manual test cases of a document into a feature. */
export async function importCases(
  title: string,
  bytes: Uint8Array,
  context: ImportContext,
): Promise<{ text: string; guesses: string[] }> {
  const guesses: string[] = [];
  const guess = (sentence: string): void => void guesses.push(sentence);
  const cases = findCases(await readDocument(bytes, guess), guess);
  const written = new Map<FoundCase, WrittenScenario | undefined>();

  const stepsOfCase = (number: string): readonly WrittenStep[] | undefined => {
    const own = cases.find((one) => numberOf(one.title) === number);
    if (own) return write(own)?.steps.filter(isStep);
    return context.scenarios.find(({ name }) => numberOf(name) === number)?.steps;
  };
  let depth = 0;
  const write = (found: FoundCase): WrittenScenario | undefined => {
    // A case that refers to itself, however indirectly, finds nothing, and the sentence stays undefined.
    if (written.has(found) || depth > 100) return written.get(found);
    written.set(found, undefined);
    depth += 1;
    const name = found.title || (cases.length > 1 ? `${title} ${cases.indexOf(found) + 1}` : title);
    const tags = [...new Set(found.requirements)].map((number) => `@REQ-${number}`);
    const description = found.purpose.map((text) => `Purpose: ${text}`);
    const scenario = { name, tags, description, steps: bestReading(found, context, stepsOfCase) };
    depth -= 1;
    written.set(found, scenario);
    return scenario;
  };

  const scenarios = cases.flatMap((found) => write(found) ?? []);
  const unknown = scenarios
    .flatMap(({ steps }) => steps.filter(isStep))
    .filter(({ text }) => !context.knows(text));
  if (unknown[0])
    guess(
      `${counted(unknown.length, 'sentence')} not understood will stay undefined; the first is ${quoted(unknown[0].text)}.`,
    );
  return {
    text: featureText(scenarios.length === 1 ? (scenarios[0]?.name ?? title) : title, scenarios),
    guesses,
  };
}

/** Every sentence as a step, word for word: for a table written in the vocabulary itself. */
const VERBATIM: Phrasebook = {
  opening: [],
  isExit: () => false,
  translate({ actions, inputs, outputs }) {
    const steps = (keyword: WrittenStep['keyword'], phrases: readonly Phrase[]): WrittenStep[] =>
      phrases.flatMap(({ text }) => sentencesOf(text)).map((text) => ({ keyword, text }));
    return [...steps('When', [...actions, ...inputs]), ...steps('Then', outputs)];
  },
};

/** Reads a case with whichever lab's phrasebook leaves the least of it undefined. */
function bestReading(
  found: FoundCase,
  { phrasebooks, knows }: ImportContext,
  stepsOfCase: (number: string) => readonly WrittenStep[] | undefined,
): (WrittenStep | string)[] {
  const legend = found.procedure.join(' ');
  const swapped = /italic\w*\b(?:(?!host|underlin)[^.])*\bclient/i.test(legend);
  const rows = swapped ? found.rows.map(withStylesSwapped) : found.rows;
  const settled = (step: WrittenStep): WrittenStep => {
    const bare = step.text.replace(/[.:]$/, '').replace(/[“”]/g, '"').replace(/’/g, "'");
    const text = [step.text, bare, bare.charAt(0).toLowerCase() + bare.slice(1)].find(knows);
    return text === undefined ? step : { ...step, text };
  };
  const readings = [VERBATIM, ...phrasebooks].map((book) => {
    const steps = rows.map((row) => book.translate(row).map(settled));
    return { book, steps, known: steps.flat().filter(({ text }) => knows(text)).length };
  });
  const { book, steps } = readings.reduce((best, reading) =>
    reading.known > best.known ? reading : best,
  );

  const before = found.procedure
    .flatMap(sentencesOf)
    .flatMap((sentence): (WrittenStep | string)[] => {
      if (LEGEND.test(sentence)) return [sentence];
      const [, number = '', less] = REFERENCE.exec(sentence) ?? [];
      const borrowed = number ? stepsOfCase(number) : undefined;
      if (!borrowed || borrowed.length > MOST_STEPS)
        return [settled({ keyword: 'Given', text: sentence })];
      const exit = borrowed.findIndex(({ text }) => phrasebooks.some((one) => one.isExit(text)));
      const end = exit >= 0 ? exit : borrowed.findLastIndex(({ keyword }) => keyword === 'When');
      return [sentence, ...(less && end >= 0 ? borrowed.slice(0, end) : borrowed)];
    });
  const opening = before.some((step) => isStep(step) && knows(step.text)) ? [] : book.opening;
  return [
    ...opening,
    ...before,
    ...steps.flatMap((row, index) => [`Row ${index + 1}`, ...row]),
    ...found.notes,
  ];
}

function withStylesSwapped({ actions, inputs, outputs }: ManualRow): ManualRow {
  const swap = (phrases: readonly Phrase[]): Phrase[] =>
    phrases.map(({ text, style }) => ({
      text,
      style: style && (style === 'italic' ? 'underline' : 'italic'),
    }));
  return { actions: swap(actions), inputs: swap(inputs), outputs: swap(outputs) };
}
