import type { ReactNode } from 'react';
import { readChoice } from '../../../../machines/battle/choice.ts';
import { enemyMenu, eventMenu } from '../../../../machines/battle/console-text.ts';
import { askedFighter, enemyParty } from '../../../../machines/battle/game.ts';
import { dropRepeatClick } from '../../../ui/clicks.ts';
import { useKeys } from '../../../ui/keys.ts';
import { menuAt } from '../landmarks.ts';
import { BATTLE_KEYS } from './keys.ts';
import type { BattleProps } from './props.ts';

interface Offer {
  readonly prompt: string;
  /** The enemy that the run goes on to attack, unless the user chooses another. */
  readonly recorded?: string;
  readonly buttons: readonly { readonly number?: number; readonly label: string; press(): void }[];
}

function offerOf({ run, moment, timeline, actions }: BattleProps): Offer {
  const { context: game, step } = moment;
  const menu = menuAt(moment, timeline);
  const past = timeline.eventsBy(step);
  // A run may hold choices that it never asks for: the computer plays, or a bug ends it early.
  const isAsked = timeline.recording
    ? run.options.players !== 'computer'
    : past < timeline.eventsBy(timeline.last);
  const ahead = isAsked ? timeline.events[past] : undefined;
  if (menu) {
    // A saved run may hold a line that the menu refuses; one with a step after it was taken.
    const choice = ahead !== undefined && step < timeline.last && readChoice(ahead, game);
    const fighter = askedFighter(game);
    const entries = menu === 'event' ? eventMenu(fighter) : enemyMenu(enemyParty(game));
    return {
      prompt: menu === 'event' ? `${fighter.badge.label}'s move:` : 'Which enemy?',
      recorded:
        choice && 'enemy' in choice
          ? enemyParty(game).getFighter(choice.enemy).badge.label
          : undefined,
      buttons: entries.map((entry) => ({
        ...entry,
        press: () =>
          actions.send(menu === 'event' ? entry.label.toLowerCase() : String(entry.number)),
      })),
    };
  }
  if (ahead !== undefined || timeline.status === 'waiting') {
    const press = (): void => actions.seek(timeline.stepBefore(past));
    return ahead === undefined
      ? { prompt: 'It is not your move.', buttons: [{ label: 'Go to my next move', press }] }
      : { prompt: 'The moves ahead are recorded.', buttons: [{ label: 'Take over', press }] };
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
  const { prompt, buttons, recorded } = offerOf(props);
  useKeys(BATTLE_KEYS, {
    menu: (key) => buttons.find(({ number }) => `${number}` === key)?.press(),
  });
  return (
    <div className="battle-menu" role="group" aria-label="Menu" onClickCapture={dropRepeatClick}>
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
      {recorded && <span className="battle-recorded">Recorded: {recorded}</span>}
    </div>
  );
}
