import type { ManualRow, Phrase } from '../manual-case.ts';

const NUMBER = /^(?:step )?\(?(\d{1,3})(?:[.):]| -)(?:\s+|$|(?=\p{L}))/iu;
const BULLET = /^(?:[-–*+]\s+(?=\D)|[•·▪◦●]\s*|[a-h][.)]\s+)/;
const NOTHING = /^(n\/a\.?|[-–—]+)$/i;

/**
 * A cell's paragraphs without their bullets and numbers, and without a dash or "None" that stands for
 * nothing. As an expectation, "None" may be the very output.
 */
export function itemsOf(phrases: readonly Phrase[], areExpected = false): Phrase[] {
  const [only] = phrases;
  const lines = only && phrases.length === 1 ? inlineItems(only) : phrases;
  let expected = 1;
  return lines.flatMap((phrase) => {
    const [marker = '', number] = NUMBER.exec(phrase.text) ?? BULLET.exec(phrase.text) ?? [];
    const text = phrase.text.slice(marker.length);
    // Alone, "4." is a value. In a list it is an item with nothing to say.
    if (text === '' && number && (lines.length === 1 || Number(number) !== expected))
      return [phrase];
    if (number) expected = Number(number) + 1;
    if (text === '' || NOTHING.test(text) || (!areExpected && /^(none|na)\.?$/i.test(text)))
      return [];
    return [{ ...phrase, text, item: number ? Number(number) : phrase.item }];
  });
}

/** "1. Open it 2. Close it", which is all that a Markdown cell allows. */
function inlineItems(phrase: Phrase): Phrase[] {
  const { text } = phrase;
  if (NUMBER.exec(text)?.[1] !== '1') return [phrase];
  const starts = [0];
  for (const { index, 1: number } of text.matchAll(
    /"[^"]*"|(?<=\s)(\d{1,3})[.)]\s*(?=[\p{L}"“])/gu,
  ))
    if (Number(number) === starts.length + 1) starts.push(index);
  return starts.map((start, at) => ({ ...phrase, text: text.slice(start, starts[at + 1]).trim() }));
}

/** Splits a row whose numbered expectations answer its numbered actions. Otherwise they all follow the last. */
export function pairedRows({ actions, inputs, outputs }: ManualRow): ManualRow[] | undefined {
  const [deeds, checks, data] = [actions, outputs, inputs].map(byNumber);
  if (!deeds || !checks || !data || deeds.size < 2 || checks.size === 0) return undefined;
  const fits = (list: typeof deeds): boolean =>
    [...list.keys()].every((number) => deeds.has(number));
  const last = Math.max(...checks.keys());
  const isOwnList = last === checks.size && last !== deeds.size;
  if (isOwnList || !fits(checks) || !fits(data)) return undefined;
  return [...deeds].map(([number, own]) => ({
    actions: own,
    inputs: data.get(number) ?? [],
    outputs: checks.get(number) ?? [],
  }));
}

/** A paragraph without a number belongs to the item above it. */
function byNumber(phrases: readonly Phrase[]): Map<number, Phrase[]> | undefined {
  const items = new Map<number, Phrase[]>();
  let current: Phrase[] | undefined;
  for (const phrase of phrases) {
    if (phrase.item !== undefined) {
      if (items.has(phrase.item)) return undefined;
      items.set(phrase.item, (current = []));
    }
    if (!current) return undefined;
    current.push(phrase);
  }
  return items;
}
