import { InputError } from '../../../machines/kit/input-error.ts';
import { LESSON_VERSION } from '../../lessons/format.ts';
import { DEFAULT_SEED } from '../../timeline/new-run.ts';
import { cursorOf } from '../../workspace/context.ts';
import { isDemo, packedRun } from '../../workspace/run/shown.ts';
import type { Shown } from '../../workspace/run/shown.ts';
import { bookmarksOf } from '../teaching/bookmarks.ts';
import { currentSession, workspace } from '../workspace.ts';

/** A lesson is a text to edit. */
const LONGEST_PACKED = 2_000_000;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
/** A caption's `*` or `_` is no markup. */
const literal = (text: string): string => text.replace(/[\\`*_~<[]/g, '\\$&');

function settings(values: Readonly<Record<string, string | number | undefined>>): string {
  return Object.entries(values)
    .flatMap(([name, value]) =>
      value === undefined ? [] : ` ${name}=${/\s/.test(String(value)) ? `"${value}"` : value}`,
    )
    .join('');
}

const isAsBundled = ({ work, run }: Shown): boolean => !work && run.seed === DEFAULT_SEED;

function packedLine(shown: Shown): string {
  const packed = packedRun(shown);
  if (packed.length <= LONGEST_PACKED) return `@packed ${packed}`;
  throw new InputError('this run is too long for a slide', 'give it a smaller input');
}

/** An example is named, so that the lesson can be read and edited. Any other run is packed. */
function runLines(shown: Shown): string[] {
  const {
    lab,
    run,
    example,
    timeline: { events },
  } = shown;
  const isRecorded = events.length > 0 && isDemo(shown);
  const isPlain =
    (isRecorded || (events.length <= 40 && events.every((line) => line === oneLine(line)))) &&
    !/["”]/.test(Object.values(run.options).join());
  if (example && lab.stage && isAsBundled(shown)) return [`@run ${lab.id} example=${example.id}`];
  if (!example || !isPlain || run.trace !== undefined) return [packedLine(shown)];
  const all = {
    example: example.id,
    ...run.options,
    seed: run.seed === DEFAULT_SEED ? undefined : run.seed,
    game: isRecorded ? 'recorded' : undefined,
  };
  return [
    `@run ${lab.id}${settings(all)}`,
    ...(isRecorded ? [] : events.map((line) => `@send ${line}`)),
  ];
}

/** A slide of what the page shows, to go after `before`. */
export function slideText(
  before: string,
  step = cursorOf(currentSession()),
  title?: string,
): string {
  const { shown } = currentSession();
  const { tab, panels, hidden, against } = workspace().layout;
  const at = Math.min(step, shown.timeline.last);
  const run = runLines(shown).join('\n');
  const latest = before.match(/^@(run|packed) .*(\n@send .*)*/gm)?.at(-1);
  const isView = !shown.page.tabs?.some(({ id }) => id === tab) && !hidden.includes('diagram');
  const left = shown.lab.stage ? 'code' : 'board';
  const views = [...(hidden.includes('board') ? [] : [left]), ...(isView ? [tab] : []), ...panels];
  const lines = [
    `## ${literal(oneLine(title ?? shown.timeline.momentAt(at).caption))}`,
    '',
    ...(latest === run ? [] : [run]),
    `@step ${at}`,
    `@show ${views.join(' ') || left}`,
    ...(against ? [`@compare${settings({ ...against.options, seed: against.seed })}`] : []),
  ];
  return `${before.trimEnd()}\n\n${lines.join('\n')}\n`;
}

/** A new lesson, with a slide for each of the open run's bookmarks, or else for this moment. */
export function firstDraft(): string {
  const { shown } = currentSession();
  const head = `---\nchalkstep-lesson: ${LESSON_VERSION}\ntitle: ${oneLine(shown.run.title)}\n---\n`;
  const marked = bookmarksOf(shown);
  return marked.length > 0
    ? marked.reduce((text, [, { step, note }]) => slideText(text, step, note), head)
    : `${slideText(head)}\nYour notes go here, in **Markdown**.\n`;
}
