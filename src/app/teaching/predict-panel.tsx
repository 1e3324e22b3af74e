import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { download } from '../../ui/browser-files.ts';
import { dropRepeatClick } from '../../ui/clicks.ts';
import { JobProgress } from '../../ui/job-progress.tsx';
import { useKeys } from '../../ui/keys.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { PREDICT_KEYS } from '../key-table.ts';
import type { SideProps } from '../side-props.ts';
import {
  currentSession,
  keep,
  useSetting,
  useShelf,
  useWorkspace,
  workspace,
} from '../workspace.ts';
import { dropQuestion, reveal, scoresCsv } from './asking.ts';
import { askAgain, askNext, looking, pose } from './predicting.ts';
import type { Way } from './predicting.ts';
import { AskedCard } from './question-card.tsx';

const WAYS = [
  { id: 'predict', title: 'Predict' },
  { id: 'trace', title: 'Trace by hand' },
];
const HINTS = {
  predict: 'The run stops before each decision. Say what happens, and then see.',
  trace: 'Make each move yourself. The run goes on for as long as you are right.',
};

/** Stops the run before its decisions, and keeps the score. */
export function Side({ session: { shown, playback } }: SideProps): ReactNode {
  const { lab, parts, timeline } = shown;
  const [chosenWay, setWay] = useSetting('questions');
  const way: Way = chosenWay === 'trace' ? 'trace' : 'predict';
  const asked = useWorkspace((all) => all.asked);
  const all = [...useShelf('answer')];
  const given = all.filter(([, answer]) => answer.lab === lab.id);
  // A clicker shows the answer, and then goes on to the next question.
  useKeys(
    PREDICT_KEYS,
    {
      forward: () => (asked?.revealed === false ? reveal() : askNext(way)),
      backward: () => askAgain(way),
    },
    true,
  );
  const right = given.filter(([, { chosen, answer }]) => chosen === answer).length;
  useEffect(() => {
    // After a reload, the run may stand at a question already.
    const step = Math.min(playback.getSnapshot().context.cursor, timeline.last);
    const waiting = step > 0 ? parts.questionAt?.(timeline.momentAt(step), timeline) : undefined;
    if (waiting) pose({ question: waiting, step }, way);
    let before = playback.getSnapshot().context.cursor;
    const watching = playback.subscribe((snapshot) => {
      const [from, { cursor }] = [before, snapshot.context];
      before = cursor;
      const open = workspace().asked;
      if (
        cursor === from ||
        currentSession().shown.timeline !== timeline ||
        cursor === (open?.revealed ? open.question.answerStep : open?.step)
      )
        return;
      dropQuestion();
      // Fast play takes many steps at a time, and must not run past a decision.
      const isPlaying = !snapshot.matches('paused') && !snapshot.matches('seeking');
      for (
        let step = isPlaying ? Math.min(from + 1, cursor) : cursor;
        step <= Math.min(cursor, timeline.last);
        step += 1
      ) {
        const question = parts.questionAt?.(timeline.momentAt(step), timeline);
        if (question) return pose({ question, step }, way);
      }
    });
    return () => {
      watching.unsubscribe();
      dropQuestion();
    };
  }, [parts, timeline, playback, way]);
  if (!parts.questionAt) return <p className="placeholder">This lab asks no questions.</p>;
  const isOpen = asked?.revealed === false;
  return (
    <>
      <header>
        <Tabs label="Kind of question" tabs={WAYS} chosen={way} onChoose={(id) => setWay(id)} />
      </header>
      <div className="padded spacer" onClickCapture={dropRepeatClick}>
        {!asked && <p>{HINTS[way]}</p>}
        <AskedCard />
        <button
          type="button"
          className={isOpen ? undefined : 'primary'}
          onClick={() => (isOpen ? reveal() : askNext(way))}
        >
          {isOpen ? 'Show the answer' : 'Next question'}
        </button>
        <JobProgress job={looking} />
      </div>
      <div className="padded foot">
        <div className="row">
          <output className="spacer" aria-label="Score">
            {right} of {given.length} right
          </output>
          <button
            type="button"
            disabled={all.length === 0}
            onClick={() => download('scores.csv', scoresCsv())}
          >
            Save CSV
          </button>
          <button
            type="button"
            disabled={given.length === 0}
            onClick={() =>
              confirm('Forget your answers in this lab?') &&
              keep(...given.map(([id]) => ({ kind: 'answer', id, item: undefined }) as const))
            }
          >
            Reset
          </button>
        </div>
      </div>
    </>
  );
}
