import type { ReactNode } from 'react';
import { enemyMenu, eventMenu } from '../../../../machines/battle/console-text.ts';
import { askedFighter, enemyParty } from '../../../../machines/battle/game.ts';
import { useKeys } from '../../../ui/keys.ts';
import { menuAt } from '../landmarks.ts';
import type { BattleProps } from './props.ts';

interface Offer {
  readonly prompt: string;
  readonly buttons: readonly { readonly number?: number; readonly label: string; press(): void }[];
}

function offerOf({ moment, timeline, actions }: BattleProps): Offer {
  const { context: game, step } = moment;
  const menu = menuAt(moment, timeline);
  if (menu) {
    const fighter = askedFighter(game);
    const entries = menu === 'event' ? eventMenu(fighter) : enemyMenu(enemyParty(game));
    return {
      prompt: menu === 'event' ? `${fighter.badge.label}'s move:` : 'Which enemy?',
      buttons: entries.map((entry) => ({
        ...entry,
        press: () =>
          actions.send(menu === 'event' ? entry.label.toLowerCase() : String(entry.number)),
      })),
    };
  }
  const past = timeline.eventsBy(step);
  if (past < timeline.events.length || timeline.status === 'waiting') {
    const press = (): void => actions.seek(timeline.stepBefore(past));
    return { prompt: 'It is not your move.', buttons: [{ label: 'Go to my next move', press }] };
  }
  const again = { label: 'Play again', press: () => actions.change({}) };
  if (game.winner) return { prompt: 'The battle is over.', buttons: [again] };
  return {
    prompt: 'No choices lie ahead.',
    buttons: [{ label: 'Go to the end', press: () => actions.seek(Infinity) }],
  };
}

/** The numbered menus of a playable fighter. An answer given at an earlier step branches the run. */
export function Menus(props: BattleProps): ReactNode {
  const { prompt, buttons } = offerOf(props);
  useKeys(
    Object.fromEntries(
      buttons.flatMap((one) => (one.number ? [[one.number, () => one.press()]] : [])),
    ),
  );
  return (
    <div className="battle-menu" role="group" aria-label="Menu">
      <strong>{prompt}</strong>
      {buttons.map((one, index) => (
        // Keys by position keep the focus on the first button from one menu to the next.
        <button
          key={index}
          type="button"
          className={one.number ? 'primary' : undefined}
          onClick={() => one.press()}
        >
          {one.number && <kbd>{one.number}</kbd>} {one.label}
        </button>
      ))}
    </div>
  );
}
