import { InputError } from '../../machines/kit/input-error.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import { BUNDLED_LESSONS } from '../lessons/bundled.ts';
import { readLesson } from '../lessons/read-lesson.ts';
import { PANEL_NAMES, stageLesson } from '../lessons/stage.ts';
import type { Pause } from '../timeline/search.ts';
import { linkedText } from './address/linked-lesson.ts';
import type { Walk, Workspace } from './context.ts';
import { unpackShown } from './run/opening.ts';
import type { Opening } from './run/opening.ts';
import { packedRun } from './run/shown.ts';

export async function lessonText({ shelves }: Workspace, id: string): Promise<string> {
  const text = shelves.lesson.get(id)?.text ?? (await BUNDLED_LESSONS.get(id)?.());
  if (text !== undefined) return text;
  throw new InputError(
    `this browser has no lesson ${quoted(id)}`,
    `open its file, or choose ${listed([...BUNDLED_LESSONS.keys()], 'or')}`,
  );
}

export async function walkOf(
  workspace: Workspace,
  id: string,
  pause: Pause,
  linked?: string,
): Promise<Walk> {
  const text = linked ?? (await lessonText(workspace, id));
  return { id, text, slides: await stageLesson(readLesson(text), pause, workspace.record) };
}

/** A slide's run and views, at its own step or at another. Past the last slide is the last. */
export async function slideOpening(
  workspace: Workspace,
  walk: Walk,
  wanted: number,
  step?: number,
): Promise<Opening> {
  const { id, text, slides } = walk;
  const slide = Math.min(wanted, slides.length - 1);
  const staged = slides[slide];
  if (!staged) throw new InputError('the lesson has no slides', 'begin one with "## A title"');
  const { opened, shown: views, against } = staged;
  const tab = views.find((name) => name !== 'board' && !PANEL_NAMES.includes(name));
  const isLeft = (name: string): boolean =>
    opened.lab.stage ? ['code', 'output'].includes(name) : name === 'board';
  return {
    shown: { ...(await unpackShown(workspace, packedRun(opened))), series: 'lesson' },
    step: step ?? staged.step,
    walk,
    layout: {
      ...workspace.layout,
      tab: tab ?? 'sequence',
      panels: views.filter((name) => PANEL_NAMES.includes(name)),
      hidden: [...(views.some(isLeft) ? [] : ['board']), ...(tab ? [] : ['diagram'])],
      usual: false,
      against,
      side: 'lesson',
      lesson: { id, slide, text: workspace.shelves.lesson.has(id) ? linkedText(text) : undefined },
    },
  };
}
