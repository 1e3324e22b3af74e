import * as z from 'zod/mini';
import { InputError } from '../../../machines/kit/input-error.ts';
import { listed, quoted } from '../../../machines/kit/words.ts';
import { BUNDLED_LESSONS } from '../../lessons/bundled.ts';
import type { Lesson } from '../../lessons/format.ts';
import { readLesson } from '../../lessons/read-lesson.ts';
import { PANEL_NAMES, stageLesson } from '../../lessons/stage.ts';
import type { Staged } from '../../lessons/stage.ts';
import { Job } from '../../ui/job.ts';
import { Store } from '../../ui/store.ts';
import { layoutStore } from '../layout.ts';
import { packedRun, showSight } from '../links/sight.ts';
import { attempt } from '../notices.tsx';
import { currentSession, cursorOf } from '../session.ts';
import { newId, Shelf } from '../shelf.ts';
import { ask, askingStore, dropQuestion, reveal } from '../teaching/asking.ts';
import type { Sight } from '../../labs/link.ts';

const LONGEST_LINKED = 20_000;

export const ownLessons = new Shelf('lesson', z.object({ text: z.string() }));
export const lessonJob = new Job({});

/** The lesson that is being walked, and the slide that it has come to. */
export const walkStore = new Store<{
  id?: string;
  lesson?: Lesson;
  slides: readonly Staged[];
  staged?: Staged;
  /** The lesson that is in the editor. */
  editing?: string;
}>({ slides: [] });

export async function textOf(id: string): Promise<string> {
  const text = ownLessons.state.items.get(id)?.text ?? (await BUNDLED_LESSONS.get(id)?.());
  if (text !== undefined) return text;
  throw new InputError(
    `this browser has no lesson ${quoted(id)}`,
    `open its file, or choose ${listed([...BUNDLED_LESSONS.keys()], 'or')}`,
  );
}

/** Makes a lesson ready to walk. The page stays where it is. */
export function loadLesson(id: string): Promise<void> {
  return lessonJob.run('Preparing', async (pause) => {
    const lesson = readLesson(await textOf(id));
    const slides = await stageLesson(lesson, pause);
    walkStore.set({ id, lesson, slides, staged: undefined });
  });
}

export async function openLesson(id: string, slide = 0): Promise<void> {
  await loadLesson(id);
  await goToSlide(Math.min(slide, walkStore.state.slides.length - 1));
}

/** Keeps the text of a lesson as one of the user's own, and returns its id. */
export function keepLesson(text: string): string {
  const id = [...ownLessons.state.items].find(([, kept]) => kept.text === text)?.[0] ?? newId();
  ownLessons.put(id, { text });
  return id;
}

export async function receiveLesson(text: string): Promise<void> {
  await openLesson(keepLesson(text));
}

function showStep(staged: Staged, step: number): Promise<void> {
  const { id = '', slides } = walkStore.state;
  const { opened, shown, against } = staged;
  const tab = shown.find((name) => name !== 'board' && !PANEL_NAMES.includes(name));
  const hidden = [...(shown.includes('board') ? [] : ['board']), ...(tab ? [] : ['diagram'])];
  const panels = shown.filter((name) => PANEL_NAMES.includes(name));
  const text = ownLessons.state.items.get(id)?.text;
  const lesson = {
    id,
    slide: slides.indexOf(staged),
    text: text && text.length <= LONGEST_LINKED ? text : undefined,
  };
  return showSight(packedRun(opened), {
    ...layoutStore.state,
    step,
    tab: tab ?? 'sequence',
    panels,
    hidden,
    against,
    side: 'lesson',
    lesson,
  });
}

/** Takes a slide up, with its question, without moving the run. */
export function takeUp(staged: Staged): void {
  const { question } = staged;
  walkStore.set({ staged });
  if (question)
    ask(
      question,
      'lesson',
      () => attempt(() => showStep(staged, question.answerStep)),
      staged.step,
    );
  else dropQuestion();
}

/** Comes back to a slide after a reload, or in another browser. */
export async function resume({ id, slide, text }: NonNullable<Sight['lesson']>): Promise<void> {
  if (text !== undefined && !ownLessons.state.items.has(id) && !BUNDLED_LESSONS.has(id))
    ownLessons.put(id, { text });
  if (walkStore.state.id !== id) await loadLesson(id);
  const staged = walkStore.state.slides[slide];
  if (!staged || (staged === walkStore.state.staged && askingStore.state.asked)) return;
  takeUp(staged);
  if (
    cursorOf(currentSession()) > staged.step &&
    cursorOf(currentSession()) === staged.question?.answerStep
  )
    reveal();
}

export async function goToSlide(index: number): Promise<void> {
  const staged = walkStore.state.slides[index];
  if (!staged) return;
  takeUp(staged);
  await showStep(staged, staged.step);
}

/** What the clicker does next: show the answer, take a step of the slide's own, or turn the page. */
export function nextMove(): 'answer' | 'step' | 'slide' | undefined {
  const { staged, slides } = walkStore.state;
  if (!staged) return undefined;
  if (askingStore.state.asked?.revealed === false) return 'answer';
  const session = currentSession();
  const isOnStage =
    packedRun(session.shown) === packedRun(staged.opened) && cursorOf(session) >= staged.step;
  if (isOnStage && cursorOf(session) < staged.through) return 'step';
  return staged === slides.at(-1) ? undefined : 'slide';
}

export async function forward(): Promise<void> {
  const { staged, slides } = walkStore.state;
  const move = nextMove();
  if (move === 'answer') reveal();
  if (move === 'step') currentSession().playback.send({ type: 'STEP' });
  if (move === 'slide' && staged) await goToSlide(slides.indexOf(staged) + 1);
}

export async function backward(): Promise<void> {
  const { staged, slides } = walkStore.state;
  if (!staged) return;
  const cursor = cursorOf(currentSession());
  if (!staged.question && cursor > staged.step && cursor <= staged.through)
    currentSession().playback.send({ type: 'BACK' });
  else await goToSlide(Math.max(0, slides.indexOf(staged) - 1));
}
