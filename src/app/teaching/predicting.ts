import { questionBefore, questionFrom } from '../../timeline/question.ts';
import type { Posed } from '../../timeline/question.ts';
import { Job } from '../../ui/job.ts';
import { cursorOf } from '../../workspace/context.ts';
import { actions } from '../actions.ts';
import { attempt, notify } from '../notices.tsx';
import { currentSession, workspace } from '../workspace.ts';
import { ask, dropQuestion } from './asking.ts';

export type Way = 'predict' | 'trace';

export const looking = new Job({});

export function pose({ question, step }: Posed, way: Way): void {
  const goOn = (wasRight: boolean): void => {
    actions.seek(question.answerStep);
    if (way === 'trace' && wasRight) askNext(way);
  };
  ask(question, way, goOn, step);
  actions.seek(step);
}

export function askNext(way: Way): void {
  attempt(() =>
    looking.run('Looking', async (pause) => {
      const session = currentSession();
      const { parts, timeline } = session.shown;
      const { asked } = workspace();
      const from = asked?.question.hasInner ? asked.step + 1 : cursorOf(session);
      const found = await questionFrom(parts, timeline, from, pause);
      if (found) return pose(found, way);
      session.playback.send({ type: 'END' });
      notify('This run has no more decisions. Go back to the start, or choose another example.');
    }),
  );
}

/** Goes back from an answer to its question, and from anywhere else to the question before. */
export function askAgain(way: Way): void {
  const { asked } = workspace();
  if (asked?.revealed) return pose(asked, way);
  attempt(() =>
    looking.run('Looking', async (pause) => {
      const session = currentSession();
      const { parts, timeline } = session.shown;
      const found = await questionBefore(parts, timeline, cursorOf(session), pause);
      if (found) return pose(found, way);
      dropQuestion();
      actions.seek(0);
    }),
  );
}
