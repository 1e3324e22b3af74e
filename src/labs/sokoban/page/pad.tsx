import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { fromTop } from '../../../../machines/kit/stack.ts';
import type { Move } from '../../../../machines/sokoban/classes/move.ts';
import type { Player } from '../../../../machines/sokoban/classes/player.ts';
import type { Action } from '../../../../machines/sokoban/request.ts';
import { IconButton } from '../../../ui/icon-button.tsx';
import { shortcutOf, useKeys } from '../../../ui/keys.ts';
import type { Keys, Press } from './keys.ts';

const ICONS = {
  up: ArrowUp,
  left: ArrowLeft,
  down: ArrowDown,
  right: ArrowRight,
  undo: Undo2,
  redo: Redo2,
};
const MOST_SHOWN = 24;

interface Props {
  readonly player: Player;
  readonly keys: Keys;
  readonly enabled: boolean;
  readonly onPress: (action: Action) => void;
}

/** One player's buttons, counters and undo stack. */
export function Pad({ player, keys, enabled, onPress }: Props): ReactNode {
  const presses = Object.keys(ICONS).map(
    (press) => [press, () => onPress(press as Press)] as const,
  );
  useKeys(keys, enabled ? Object.fromEntries(presses) : {});
  const button = (action: Press, label: string, text?: 'always'): ReactNode => (
    <IconButton
      icon={ICONS[action]}
      label={label}
      text={text}
      shortcut={shortcutOf(keys[action])}
      style={{ gridArea: action }}
      disabled={!enabled}
      onClick={() => onPress(action)}
    />
  );
  const field = (name: string, count: number): ReactNode => (
    <p className="sokoban-field" style={{ gridArea: name }}>
      {name}{' '}
      <output aria-label={name} aria-live="off">
        {count}
      </output>
    </p>
  );
  return (
    <>
      <div className="sokoban-pad">
        {button('up', 'Up')}
        {button('left', 'Left')}
        {button('down', 'Down')}
        {button('right', 'Right')}
        {button('undo', 'Undo', 'always')}
        {button('redo', 'Redo', 'always')}
        {field('Moves', player.moves)}
        {field('Pushes', player.pushes)}
      </div>
      <UndoStack player={player} />
    </>
  );
}

function UndoStack({ player }: { player: Player }): ReactNode {
  const moves: Move[] = [];
  for (const move of fromTop(player.history)) if (moves.push(move) === MOST_SHOWN) break;
  return (
    <div className="sokoban-stack">
      <span aria-hidden>Undo stack</span>
      <ol aria-label="Undo stack, latest first">
        {moves.map(({ way, isPush, order }) => {
          const Icon = ICONS[way];
          const name = `${isPush ? 'push' : 'move'} ${way}`;
          return (
            <li key={order} data-push={isPush} title={name}>
              <Icon role="img" aria-label={name} size="1em" strokeWidth={isPush ? 3.5 : 2} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
