import type { LectureNews, Poll } from '../../rooms/lecture.ts';
import { sightOf } from '../../workspace/address/address.ts';
import { tallyOf } from '../../workspace/asking.ts';
import { stagedIn } from '../../workspace/context.ts';
import type { Workspace } from '../../workspace/context.ts';
import { packedRun } from '../../workspace/run/shown.ts';

/** The open question, without its answer until that is shown. */
export function pollOf(workspace: Workspace): Poll | undefined {
  const { asked, session } = workspace;
  if (!asked || !session) return undefined;
  const { id, step, revealed } = asked;
  const { prompt, choices, isMarkdown, veils, answer, alsoRight, reason } = asked.question;
  return {
    id,
    prompt,
    choices: [...choices],
    isMarkdown,
    veils,
    about: { lab: session.shown.lab.id, run: session.shown.run.title, step },
    solution: revealed ? { answer, alsoRight, reason, tally: tallyOf(workspace) } : undefined,
  };
}

/** All that the class sees of the presenter's page. A lesson that is still loading leaves its slide and question be. */
export function newsOf(workspace: Workspace): LectureNews[] {
  const { session, layout, walk } = workspace;
  const isInLesson = layout.side === 'lesson' && !!layout.lesson;
  if (!session) return [];
  const packed = packedRun(session.shown);
  const slide = isInLesson ? stagedIn(layout, walk)?.slide : undefined;
  const sight = { ...sightOf(workspace), side: undefined, lesson: undefined, usual: false };
  const place: LectureNews[] = [
    { type: 'run', packed },
    { type: 'sight', run: packed.slice(-8), sight },
  ];
  if (isInLesson && !walk) return place;
  // The question comes first, so that what it hides is never seen.
  return [
    { type: 'poll', poll: pollOf(workspace) },
    { type: 'slide', slide: slide && { title: slide.title, notes: slide.notes } },
    ...place,
  ];
}
