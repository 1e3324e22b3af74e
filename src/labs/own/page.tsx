import { useState } from 'react';
import type { ReactNode } from 'react';
import type { LabPage, PanelProps } from '../../ui/lab-page.ts';
import { choicesAt } from './choices.ts';
import { variablesOf } from './frame.ts';
import type { Frame } from './frame.ts';
import './page.css';

type Props = PanelProps<unknown, Frame>;

/** An event that sets off more steps than this is played, where a shorter one is shown at its end. */
const MOST_SKIPPED = 8;

function Context({ timeline, moment }: Props): ReactNode {
  const before = variablesOf(timeline.momentAt(Math.max(0, moment.step - 1)).context);
  const variables = Object.entries(variablesOf(moment.context));
  if (variables.length === 0) return null;
  return (
    <dl className="own-context" tabIndex={0} aria-label="Context">
      {variables.map(([name, value]) => {
        const was = before[name];
        return (
          <div key={name} className={was === value ? undefined : 'changed'}>
            <dt>{name}</dt>
            <dd>
              {was !== value && was !== undefined && was.length < 30 && <del>{was}</del>} {value}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function Events({ timeline, moment, actions }: Props): ReactNode {
  const [line, setLine] = useState('');
  // A line is sent where the machine next rests, so the buttons are those of that step.
  const rest = timeline.momentAt(timeline.stepBefore(timeline.eventsBy(moment.step)));
  const send = (text: string): boolean => {
    if (!actions.send(text)) return false;
    // A different event starts another timeline, which this panel has yet to be given.
    const index = timeline.eventsBy(moment.step);
    if (
      timeline.events[index] === text &&
      timeline.stepBefore(index + 1) - rest.step > MOST_SKIPPED
    ) {
      actions.seek(rest.step + 1);
      actions.play();
    }
    return true;
  };
  return (
    <div className="own-events row" role="group" aria-label="Events">
      {choicesAt(rest.context).map(({ label, line: own, isTaken }) => (
        <button
          key={label}
          type="button"
          className={isTaken ? 'taken' : undefined}
          title={isTaken ? undefined : 'The machine would ignore this now'}
          onClick={() => send(own)}
        >
          {label}
        </button>
      ))}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (send(line)) setLine('');
        }}
      >
        <input
          aria-label="Event with data"
          placeholder="EVENT name=value"
          autoCapitalize="off"
          spellCheck={false}
          value={line}
          onChange={(event) => setLine(event.target.value)}
        />
        <button type="submit">Send</button>
      </form>
    </div>
  );
}

function Stage({ board, ...props }: Props & { board: ReactNode }): ReactNode {
  return (
    <div className="own-stage">
      <div className="own-board">{board}</div>
      <Context {...props} />
      <Events {...props} />
    </div>
  );
}

export const page: LabPage<unknown, Frame> = { Stage, wide: true };
