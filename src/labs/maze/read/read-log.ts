import { InputError } from '../../../../machines/kit/input-error.ts';
import { counted } from '../../../../machines/kit/words.ts';
import type { Position } from '../../../../machines/maze/search.ts';

export interface LoggedPosition extends Position {
  readonly line: number;
}

interface Found extends LoggedPosition {
  /** The line up to its last number, without the numbers. A line that names its depth needs none. */
  readonly shape: string | undefined;
}

const LONGEST_LINE = 300;
const LABELS = { r: /\b(r|row)$/i, c: /\b(c|col|column)$/i, depth: /\b(d|depth|level|lvl)$/i };

/** Finds the lines that `showPosition` printed: a row, a column and a depth, however labelled. */
export function readLog(text: string): { positions: LoggedPosition[]; guesses: string[] } {
  // eslint-disable-next-line no-control-regex -- A terminal's colour codes have numbers in them.
  const lines = text.replace(/\x1b\[[\d;]*m/g, '').split('\n');
  const found = lines.flatMap((line, index) => positionIn(line.trim(), index + 1) ?? []);
  const counts = new Map<string | undefined, number>();
  for (const { shape } of found) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  const usual = [...counts].reduce(
    (most, one) => (one[1] >= most[1] ? one : most),
    [undefined, 0],
  )[0];
  const positions = found.filter(({ shape }) => shape === usual || shape === undefined);
  if (positions.length === 0)
    throw new InputError(
      'no line has a row, a column and a depth',
      'print the three on one line, as in "row 1 col 2 depth 3"',
      { line: 1 },
    );
  const taken = new Set(positions.map(({ line }) => line));
  const skipped = lines.flatMap((line, index) =>
    line.trim() && !taken.has(index + 1) ? [index + 1] : [],
  );
  return {
    positions,
    guesses:
      skipped.length > 0
        ? [
            `Passed over ${counted(skipped.length, 'line')} that showed no position, the first being line ${skipped[0]}.`,
          ]
        : [],
  };
}

function positionIn(text: string, line: number): Found | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  let from = 0;
  const numbers = [...text.replaceAll('−', '-').matchAll(/(?:(?<![\d-])-)?\d+/g)].map((match) => {
    const lead = text.slice(from, match.index);
    from = match.index + match[0].length;
    const word = lead.replace(/(\s(is|of))?[\s=:"'#(-]*$/, '');
    return {
      value: Number(match[0]),
      lead,
      label: (['r', 'c', 'depth'] as const).find((name) => LABELS[name].test(word)),
    };
  });
  const named = (name: keyof typeof LABELS): number | undefined =>
    numbers.find(({ label }) => label === name)?.value;
  const [r, c, depth] = [named('r'), named('c'), named('depth')];
  if (r !== undefined && c !== undefined && depth !== undefined)
    return { line, r, c, depth, shape: undefined };
  // A fourth number, in front, counts the lines.
  const three =
    numbers.length === 4 && numbers[0]?.label === undefined ? numbers.slice(1) : numbers;
  if (three.length !== 3) return undefined;
  const labelled = three.filter(({ label }) => label !== undefined);
  // Labels that all come first, as in "(r, c, depth) = (1, 2, 3)", say nothing of the first number.
  const isHeading = /\b(r|row)\b.*\b(c|col|column)\b/i.test(three[0]?.lead ?? '');
  const rest = three
    .filter((one) => isHeading || !labelled.includes(one))
    .map(({ value }) => value);
  const take = (value: number | undefined): number =>
    (isHeading ? undefined : value) ?? rest.shift() ?? NaN;
  const position = { r: take(r), c: take(c), depth: take(depth) };
  const shape =
    depth === undefined
      ? `${numbers.length}${numbers
          .map(({ lead }, index) => (index ? lead : lead.replace(/[^\p{L}]/gu, '')))
          .join('0')
          .replace(/\s/g, '')}`
      : undefined;
  return Number.isNaN(position.r + position.c + position.depth)
    ? undefined
    : { line, ...position, shape };
}
