import { Fragment, useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { keep, useShelf } from '../workspace.ts';

export interface Pane {
  readonly name: string;
  /** Its share of the room, until the user drags an edge. */
  readonly weight: number;
  /** The least length that it can be used at, where that is more than the usual. */
  readonly least?: string;
  readonly content: ReactNode;
}

const LEAST = { horizontal: '11rem', vertical: '5rem' };
const phone = matchMedia('(max-width: 800px)');

function watchPhone(listener: () => void): () => void {
  phone.addEventListener('change', listener);
  return () => phone.removeEventListener('change', listener);
}

/** Panes whose edges can be dragged. The sizes are kept for each set of panes. A phone stacks them. */
export function Panes({
  panes,
  orientation,
}: {
  panes: readonly Pane[];
  orientation: 'horizontal' | 'vertical';
}): ReactNode {
  const isStacked = useSyncExternalStore(watchPhone, () => phone.matches);
  const ids = panes.map(({ name, weight }) => `pane-${name}-${weight}`);
  const id = ids.join(' ');
  const dragged = useShelf('sizes').get(id);
  if (isStacked) return panes.map(({ name, content }) => <Fragment key={name}>{content}</Fragment>);
  const total = panes.reduce((sum, { weight }) => sum + weight, 0);
  return (
    <Group
      orientation={orientation}
      defaultLayout={dragged}
      onLayoutChanged={(item, { isUserInteraction }) =>
        isUserInteraction && keep({ kind: 'sizes', id, item })
      }
    >
      {panes.map(({ name, weight, least, content }, index) => (
        <Fragment key={name}>
          {index > 0 && (
            <Separator
              className="pane-edge"
              aria-label={`Edge between ${panes[index - 1]?.name} and ${name}`}
              // Dragged, it would keep the arrow keys from the timeline.
              onPointerUp={({ currentTarget }) => currentTarget.blur()}
            />
          )}
          <Panel
            id={ids[index]}
            className="pane"
            defaultSize={`${(100 * weight) / total}%`}
            minSize={least ?? LEAST[orientation]}
          >
            {content}
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}
