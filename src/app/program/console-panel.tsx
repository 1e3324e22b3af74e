import { useState } from 'react';
import type { ReactNode, SyntheticEvent } from 'react';
import type { Moment, Timeline } from '../../timeline/timeline.ts';
import { lineText, streamText } from '../../trace/console.ts';
import type { Console, ConsoleLine } from '../../trace/console.ts';
import type { Traced } from '../../trace/trace-source.ts';
import { LongList } from '../../ui/long-list.tsx';
import { useStore } from '../../ui/store.ts';
import type { Session } from '../../workspace/context.ts';
import { actions } from '../actions.ts';
import { inputIn } from './draft.ts';
import { programJob } from './recording.ts';
import { giveInput } from './running.ts';

const consoleOf = ({ context }: Moment): Console => (context as Traced).console;

const isTyped = ({ pieces }: ConsoleLine): boolean => pieces.at(-1)?.stream === 'input';

/** The step at which the program next asks for a line, or else its last. */
function nextPrompt(timeline: Timeline, step: number): number {
  timeline.finish();
  const lines = consoleOf(timeline.momentAt(timeline.last)).toArray();
  const answer = lines.find((line) => line.step > step && isTyped(line));
  return answer ? answer.step - 1 : timeline.last;
}

function Line({ line }: { line: ConsoleLine }): ReactNode {
  return (
    <button
      type="button"
      className="line"
      title={lineText(line).slice(0, 1000)}
      onClick={() => actions.seek(isTyped(line) ? line.step - 1 : line.step)}
    >
      {line.pieces.map(({ stream, text }, index) => (
        <span key={index} className={`stream-${stream}`}>
          {text.slice(0, 1000).replace(/\n$/, '') || ' '}
        </span>
      ))}
    </button>
  );
}

function InputForm({ session: { shown }, moment }: Props): ReactNode {
  const { timeline } = shown;
  const { typed, isInputEnded } = inputIn(shown);
  const { step } = moment;
  const [text, setText] = useState('');
  const { doing } = useStore(programJob);
  const isLast = !timeline.has(step + 1);
  const coming = isLast ? undefined : consoleOf(timeline.momentAt(step + 1));
  const answer = coming?.get(coming.length - 1);
  const isAnswered = !!answer && answer.step > step && isTyped(answer);
  const isAsked = isAnswered || (isLast && timeline.status === 'waiting');
  const give = (lines: readonly string[], ends: boolean): void => {
    const read = streamText(consoleOf(moment), 'input').match(/[^\n]*\n|[^\n]+/g)?.length ?? 0;
    giveInput([...typed.slice(0, read), ...lines], ends, isAnswered ? step + 1 : step);
    setText('');
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (doing) return;
    if (isAsked) give([text], false);
    else actions.seek(nextPrompt(timeline, step));
  };
  const hint = isAnswered ? 'Type another answer' : 'The program waits for a line';
  return (
    <form className="input" data-asked={isAsked} onSubmit={submit}>
      <input
        aria-label="Input"
        placeholder={
          isAsked ? hint : isLast ? 'No more is read' : 'Enter goes on to the next input'
        }
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button className={isAsked ? 'primary' : undefined} disabled={isLast && !isAsked}>
        {isAsked ? 'Send' : 'Go on'}
      </button>
      {isAsked && (
        <button type="button" onClick={() => give([], true)}>
          End input
        </button>
      )}
      {(typed.length > 0 || isInputEnded) && (
        <button type="button" title="Forget all input" onClick={() => giveInput([], false, 0)}>
          Start over
        </button>
      )}
    </form>
  );
}

interface Props {
  readonly session: Session;
  readonly moment: Moment;
}

export function readsInput(shown: Session['shown']): boolean {
  const { typed, isInputEnded, tested } = inputIn(shown);
  const { program, status } = shown.timeline;
  return (
    !tested && !!program.recorded && (typed.length > 0 || isInputEnded || status === 'waiting')
  );
}

/** What the program has printed and read by the cursor. A click on a line goes to its step. */
export function ConsolePanel({ session, moment }: Props): ReactNode {
  const lines = consoleOf(moment);
  return (
    <section className="panel console" aria-label="Console">
      {lines.length > 0 ? (
        <LongList
          label="Printed"
          length={lines.length}
          follow="last"
          row={(index) => <Line line={lines.get(index) as ConsoleLine} />}
        />
      ) : (
        <p className="placeholder">Nothing has been printed yet.</p>
      )}
      {readsInput(session.shown) && <InputForm session={session} moment={moment} />}
    </section>
  );
}
