import type { ReactNode } from 'react';
import { fromTop } from '../../../machines/kit/stack.ts';
import { counted, withCommas } from '../../../machines/kit/words.ts';
import type { Frame, Site } from '../../../machines/maze-generator/site.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { COLOURS } from './colours.ts';

const MOST_FRAMES = 10;

interface StackProps {
  readonly site: Site;
  readonly timeline: Timeline<Site>;
  readonly step: number;
  readonly seek: (step: number) => void;
}

/** The top of the stack. Each call shows its order of directions, with those tried struck out. */
export function StackList({ site, timeline, step, seek }: StackProps): ReactNode {
  const frames: Frame[] = [];
  for (const frame of fromTop(site.stack)) if (frames.push(frame) === MOST_FRAMES) break;
  const height = site.stack ? site.stack.top.depth + 1 : 0;
  const goToCall = (index: number): void => {
    const { calls } = timeline;
    const call = calls.enclosing(calls.lastStartedBy(step), timeline.nestingAt(step) - index);
    seek(calls.at(call).startStep);
  };
  return (
    <section className="generator-side" aria-label="The digger's stack">
      <h2>Stack</h2>
      <p className="hint">{height === 0 ? 'Empty' : counted(height, 'call')}</p>
      <ol tabIndex={frames.length > 0 ? 0 : undefined}>
        {frames.map(({ r, c, depth, order, tried }, index) => (
          <li key={depth}>
            <button
              type="button"
              className={index === 0 ? 'changed' : undefined}
              title={`Go to this call, at depth ${depth}`}
              onClick={() => goToCall(index)}
            >
              ({r},{c})
              <span>
                {order.map((way, place) => (place < tried ? <s key={way}>{way}</s> : way))}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The size of each sub-mesh so far, which is also the key to the board. */
export function MeshTally({ site: { mesh, tag } }: { site: Site }): ReactNode {
  const { floor, wall } = mesh.quads;
  return (
    <section className="generator-side" aria-label="The mesh so far">
      <h2>Quads</h2>
      <dl>
        <div>
          <dt>
            <svg viewBox="0 0 20 20" aria-hidden>
              <path d="M0 0h20v20h-20z" fill={COLOURS.floor} />
              <path d="M6 6h8v8h-8z" fill="none" stroke={COLOURS.ceiling} strokeWidth={1.5} />
            </svg>
            Floor, ceiling
          </dt>
          <dd>{withCommas(floor)}</dd>
        </div>
        <div>
          <dt>
            <svg viewBox="0 0 20 20" aria-hidden>
              <path d="M0 10h20" stroke={COLOURS.wallQuad} strokeWidth={5} />
            </svg>
            Wall
          </dt>
          <dd>{withCommas(wall)}</dd>
        </div>
        {tag && (
          <div>
            <dt>Tag</dt>
            <dd>{tag}</dd>
          </div>
        )}
      </dl>
    </section>
  );
}
