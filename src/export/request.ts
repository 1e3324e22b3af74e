import { InputError } from '../../machines/kit/input-error.ts';
import { parseWholeNumber } from '../../machines/kit/whole-number.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import { DARK, LIGHT, PRINT } from '../diagrams/drawing/theme.ts';
import type { Theme } from '../diagrams/drawing/theme.ts';
import type { Cut } from '../diagrams/sequence/cut.ts';
import { lifelineName } from '../timeline/call-text.ts';
import type { Timeline } from '../timeline/timeline.ts';

/** What to export, as the user wrote it: the flags of `export`, and the fields of the page's dialog. */
export interface ExportRequest {
  readonly view: string;
  readonly step?: string;
  readonly range?: string;
  readonly theme?: string;
  readonly scale?: string;
  readonly participants?: string;
  readonly depth?: string;
  readonly fold?: boolean;
  readonly loops?: boolean;
  readonly pageRows?: string;
  readonly filmstrip?: string;
  readonly slides?: boolean;
  readonly every?: string;
}

const MOST_IN_FILMSTRIP = 48;
const THEMES = new Map([
  ['colour', LIGHT],
  ['color', LIGHT],
  ['print', PRINT],
  ['dark', DARK],
]);

export function themeNamed(name = 'colour'): Theme {
  const theme = THEMES.get(name);
  if (!theme)
    throw new InputError(`there is no theme ${quoted(name)}`, 'choose colour, print or dark');
  return theme;
}

export function scaleOf({ scale = '2' }: ExportRequest): number {
  if (Number(scale) >= 0.01 && Number(scale) <= 10) return Number(scale);
  throw new InputError(`${quoted(scale)} is not a scale`, 'give a number from 0.01 to 10');
}

export function pageRowsOf({ pageRows }: ExportRequest): number | undefined {
  return pageRows === undefined
    ? undefined
    : parseWholeNumber(pageRows, 'the rows of a page', 2, 5000);
}

export function everyOf({ every = '1' }: ExportRequest): number {
  return parseWholeNumber(every, 'the spacing of steps', 1, 100_000_000);
}

export function filmstripSteps({ filmstrip }: ExportRequest, last: number): number[] | undefined {
  const steps = filmstrip
    ?.split(/[\s,]+/)
    .filter(Boolean)
    .map((step) => parseWholeNumber(step, "a filmstrip's step", 0, last));
  if (!steps || (steps.length > 0 && steps.length <= MOST_IN_FILMSTRIP)) return steps;
  throw new InputError(
    `a filmstrip has 1 to ${MOST_IN_FILMSTRIP} steps`,
    'list them, such as 0,10,20',
  );
}

/** The steps asked for. Either end of a range may be left out. */
export function rangeOf(
  { step, range }: ExportRequest,
  last: number,
): { from: number; to: number } {
  if (step !== undefined && range !== undefined)
    throw new InputError('both a step and a range are given', 'leave one out');
  if (range === undefined)
    return { from: 0, to: step === undefined ? last : parseWholeNumber(step, 'the step', 0, last) };
  const ends = range.split(':').map((end) => end.trim());
  if (ends.length !== 2)
    throw new InputError(`${quoted(range)} is not a range`, 'write it as A:B, such as 10:40');
  const from = ends[0] ? parseWholeNumber(ends[0], "the range's start", 0, last) : 0;
  return { from, to: ends[1] ? parseWholeNumber(ends[1], "the range's end", from, last) : last };
}

export function cutOf(request: ExportRequest, { calls, last }: Timeline): Cut {
  const known = [...calls.lifelines.keys()];
  const participants = request.participants?.split(',').flatMap((name) => {
    const found = known.filter((lifeline) =>
      [lifeline, ...lifeline.split(':')].some(
        (one) => one.toLowerCase() === name.trim().toLowerCase(),
      ),
    );
    if (found.length === 0)
      throw new InputError(
        `there is no participant ${quoted(name)}`,
        `choose from ${listed(known.map(lifelineName))}`,
      );
    return found;
  });
  const depth =
    request.depth === undefined
      ? undefined
      : parseWholeNumber(request.depth, 'the depth', 1, 10_000_000);
  return {
    ...rangeOf(request, last),
    participants,
    depth,
    fold: request.fold,
    loops: request.loops,
  };
}
