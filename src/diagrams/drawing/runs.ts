import { textWidth } from './font.ts';
import { text } from './shape.ts';
import type { Shape } from './shape.ts';

/** Where a system's digits are not quite Arial's, the ends of a longer run would leave their boxes. */
const LONGEST_RUN = 8;

/** For a group that holds runs: letters that were rounded to whole pixels would drift along them. */
export const RUN_STYLE = { 'text-rendering': 'geometricPrecision' };

const xOf = ({ attributes }: Shape): number => Number(attributes.x);
const isNumeral = (shape: Shape): boolean => shape.tag === 'text' && /^\d+$/.test(shape.text ?? '');

/** Whether a shape goes on with a run: as wide as the others, in their style, and as far along. */
function follows(shape: Shape, run: readonly Shape[]): boolean {
  const [first, second = shape] = run;
  if (!first || run.length === LONGEST_RUN || shape.text?.length !== first.text?.length)
    return false;
  for (const name of ['y', 'fill', 'font-weight', 'text-anchor'])
    if (shape.attributes[name] !== first.attributes[name]) return false;
  const pitch = xOf(second) - xOf(first);
  return (
    pitch > 0 &&
    xOf(shape) === xOf(first) + run.length * pitch &&
    isNumeral(first) &&
    isNumeral(shape)
  );
}

function merged(run: readonly Shape[]): Shape {
  const [first, second] = run as [Shape, Shape?];
  if (!second) return first;
  const pitch = xOf(second) - xOf(first);
  const { y, fill, 'font-weight': weight } = first.attributes;
  const middle = { x: xOf(first) + (pitch * (run.length - 1)) / 2, y: Number(y) };
  return text(middle, run.map((one) => one.text).join(' '), {
    fill,
    'font-weight': weight,
    'word-spacing': pitch - textWidth(`${first.text} `),
  });
}

/**
 * The same picture with evenly spaced numerals, each centred on its point, written as one text. A
 * browser lays that out in a quarter of the time. It is not for files, whose readers may lack word spacing.
 */
export function inRuns(shapes: readonly Shape[]): Shape[] {
  const runs: Shape[][] = [];
  for (const shape of shapes) {
    const run = runs.at(-1);
    if (run && shape.attributes['text-anchor'] === undefined && follows(shape, run))
      run.push(shape);
    else runs.push([shape]);
  }
  return runs.map(merged);
}
