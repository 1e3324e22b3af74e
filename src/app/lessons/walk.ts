import { BUNDLED_LESSONS } from '../../lessons/bundled.ts';
import type { Staged } from '../../lessons/stage.ts';
import { Job } from '../../ui/job.ts';
import { cursorOf, isWalkOf, stagedIn } from '../../workspace/context.ts';
import type { Layout, Walk } from '../../workspace/context.ts';
import { slideOpening, walkOf } from '../../workspace/lesson.ts';
import { packedRun } from '../../workspace/run/shown.ts';
import { newId } from '../../workspace/storage/kinds.ts';
import { attempt } from '../notices.tsx';
import { ask, dropQuestion, reveal } from '../teaching/asking.ts';
import { currentSession, keep, send, workspace } from '../workspace.ts';

export const lessonJob = new Job({});

/** The lesson that is being walked, and the slide that it has come to. */
function place(): { walk: Walk; staged: Staged; slide: number } | undefined {
  const { layout, walk } = workspace();
  const staged = stagedIn(layout, walk);
  return walk && staged && { walk, staged, slide: walk.slides.indexOf(staged) };
}

export function openLesson(id: string, slide = 0): Promise<void> {
  return lessonJob.run('Preparing', async (pause) =>
    showSlide(await walkOf(workspace(), id, pause), slide),
  );
}

/** Keeps the text of a lesson as one of the user's own, and returns its id. */
export function keepLesson(text: string): string {
  const id = [...workspace().shelves.lesson].find(([, kept]) => kept.text === text)?.[0] ?? newId();
  keep({ kind: 'lesson', id, item: { text } });
  return id;
}

export async function receiveLesson(text: string): Promise<void> {
  await openLesson(keepLesson(text));
}

async function showSlide(walk: Walk, slide: number): Promise<void> {
  send({ type: 'OPEN', opening: await slideOpening(workspace(), walk, slide) });
  takeUp();
}

/** Asks the slide's question, if it has one, without moving the run. */
function takeUp(): void {
  const here = place();
  const question = here?.staged.question;
  if (!question) return dropQuestion();
  const showAnswer = async (): Promise<void> => {
    const opening = await slideOpening(workspace(), here.walk, here.slide, question.answerStep);
    send({ type: 'OPEN', opening });
  };
  ask(question, 'lesson', () => attempt(showAnswer), here.staged.step);
}

/** Comes back to a slide after a reload, or in another browser. */
export async function resume(left: NonNullable<Layout['lesson']>): Promise<void> {
  const { id, text } = left;
  const kept = workspace().shelves.lesson.get(id);
  const isNews = !kept || (kept.isReceived && kept.text !== text);
  if (text !== undefined && isNews && !BUNDLED_LESSONS.has(id))
    keep({ kind: 'lesson', id, item: { text, isReceived: true } });
  if (!isWalkOf(left, workspace().walk)) {
    await lessonJob.run('Preparing', async (pause) =>
      send({ type: 'WALK', walk: await walkOf(workspace(), id, pause, text) }),
    );
  }
  const staged = place()?.staged;
  if (!staged || workspace().asked?.question === staged.question) return;
  takeUp();
  const cursor = cursorOf(workspace());
  if (cursor > staged.step && cursor === staged.question?.answerStep) reveal();
}

export async function goToSlide(slide: number): Promise<void> {
  const { walk } = workspace();
  if (walk) await showSlide(walk, slide);
}

/** What the clicker does next: show the answer, take a step of the slide's own, or turn the page. */
export function nextMove(): 'answer' | 'step' | 'slide' | undefined {
  const here = place();
  if (!here) return undefined;
  if (workspace().asked?.revealed === false) return 'answer';
  const { walk, staged } = here;
  const cursor = cursorOf(workspace());
  const isOnStage =
    packedRun(currentSession().shown) === packedRun(staged.opened) && cursor >= staged.step;
  if (isOnStage && cursor < staged.through) return 'step';
  return staged === walk.slides.at(-1) ? undefined : 'slide';
}

export async function forward(): Promise<void> {
  const [here, move] = [place(), nextMove()];
  if (move === 'answer') reveal();
  if (move === 'step') workspace().playback.send({ type: 'STEP' });
  if (move === 'slide' && here) await goToSlide(here.slide + 1);
}

export async function backward(): Promise<void> {
  const here = place();
  if (!here) return;
  const { staged, slide } = here;
  const cursor = cursorOf(workspace());
  if (workspace().asked?.revealed) await goToSlide(slide);
  else if (!staged.question && cursor > staged.step && cursor <= staged.through)
    workspace().playback.send({ type: 'BACK' });
  else await goToSlide(Math.max(0, slide - 1));
}
