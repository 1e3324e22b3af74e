import { sum } from 'd3';
import type { Fonts } from '../../render/fonts.ts';
import type { Span } from '../model.ts';

/** Each is a line break, or a word with the space before it, and may change its face midway. */
function wordsOf(spans: readonly Span[]): Span[][] {
  const words: Span[][] = [];
  for (const { text: whole, style } of spans) {
    for (const text of whole.replace(/[^\P{Cc}\n]/gu, ' ').match(/\n| +|[^\n ]+/g) ?? []) {
      const word = words.at(-1);
      if (word && word[0]?.text !== '\n' && !/^[\n ]/.test(text)) word.push({ text, style });
      else words.push([{ text, style }]);
    }
  }
  return words;
}

/** Text in several faces, broken into lines. Each stretch of one face has its place across the line. */
export function spanLines(
  spans: readonly Span[],
  size: number,
  room: number,
  fonts: Fonts,
): (Span & { x: number })[][] {
  const widthOf = ({ text, style }: Span): number => fonts.widthOf(text, style, size);
  const lettersOf = ({ text, style }: Span): Span[][] =>
    Array.from(text, (letter) => [{ text: letter, style }]);
  const words = wordsOf(spans).flatMap((word) =>
    sum(word, widthOf) > room ? word.flatMap(lettersOf) : [word],
  );
  const lines: (Span & { x: number })[][] = [[]];
  let x = 0;
  for (const word of words) {
    const breaks = word[0]?.text === '\n' || x + sum(word, widthOf) > room;
    if (breaks) lines.push([]);
    if (breaks) x = 0;
    const line = lines.at(-1) ?? [];
    for (const span of breaks ? word.filter(({ text }) => text.trim()) : word) {
      const before = line.at(-1)?.style === span.style ? line.pop() : undefined;
      line.push({ ...span, text: (before?.text ?? '') + span.text, x: before?.x ?? x });
      x += widthOf(span);
    }
  }
  return lines;
}
