import type { ReactNode } from 'react';
import { callLabel } from '../../timeline/call-text.ts';
import type { Moment } from '../../timeline/timeline.ts';
import { LongList } from '../../ui/long-list.tsx';
import type { Session } from '../../workspace/context.ts';
import { actions } from '../actions.ts';
import { send } from '../workspace.ts';

/** The open calls, innermost first, beside the variables. */
export function CallStack({ session, moment }: { session: Session; moment: Moment }): ReactNode {
  const { parts, timeline } = session.shown;
  const { calls } = timeline;
  const { step } = moment;
  const open = timeline.nestingAt(step);
  const frame = (index: number): ReactNode => {
    const call = calls.at(calls.enclosing(calls.lastStartedBy(step), open - index));
    return (
      <button
        type="button"
        className={call.startStep === step ? 'line changed' : 'line'}
        title="Go to this call"
        onClick={() => actions.seek(call.startStep)}
      >
        {callLabel(call)}
      </button>
    );
  };
  const before = parts.variables(timeline.momentAt(Math.max(0, step - 1)).context);
  return (
    <div className="columns">
      <div>
        <h2>Call stack</h2>
        {open > 0 ? (
          <LongList label="Call stack" length={open} follow="first" row={frame} />
        ) : (
          <p className="placeholder">Empty</p>
        )}
      </div>
      <div>
        <h2>Variables</h2>
        <dl className="variables" tabIndex={0} aria-label="Variables">
          {Object.entries(parts.variables(moment.context)).map(([name, value]) => (
            <div key={name} className={before[name] === value ? undefined : 'changed'}>
              <dt>
                <button
                  type="button"
                  title="List the steps that change it"
                  onClick={() => send({ type: 'FIND', query: { variable: name } })}
                >
                  {name}
                </button>
              </dt>
              <dd>
                {before[name] !== value && before[name] !== undefined && <del>{before[name]}</del>}{' '}
                {value}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}
