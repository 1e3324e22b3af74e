import type { ReactNode } from 'react';
import type { TextList } from '../../labs/lab.ts';
import type { Moment } from '../../timeline/timeline.ts';
import { LongList } from '../../ui/long-list.tsx';
import type { Session } from '../../workspace/context.ts';
import { perform } from '../studio/figure-actions.ts';

function lineOf(list: TextList, index: number): ReactNode {
  const { text, muted, square } = list.at(index);
  const className = muted ? 'line muted' : 'line';
  if (!square)
    return (
      <span className={className} title={text}>
        {text}
      </span>
    );
  return (
    <button
      type="button"
      className={className}
      onClick={() => perform({ type: 'square', square }, false)}
    >
      {text}
    </button>
  );
}

export function Output({ session, moment }: { session: Session; moment: Moment }): ReactNode {
  const lists = session.shown.parts.lists?.(moment.context, moment.isVeiled) ?? [];
  if (lists.length === 0) return <p className="placeholder">This lab prints nothing.</p>;
  return (
    <div className="columns">
      {lists.map((list) => (
        <div key={list.title}>
          <h2>{list.title}</h2>
          <LongList
            label={list.title}
            length={list.length}
            follow={list.follow}
            row={(index) => lineOf(list, index)}
          />
        </div>
      ))}
    </div>
  );
}
