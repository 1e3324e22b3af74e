import { createActor } from 'xstate';
import { timeOf } from '../../../machines/battle/game.ts';
import type { battleMachine } from '../../../machines/battle/machine.ts';
import { unattended } from '../../../machines/battle/roster.ts';
import type { PartyNumber, Roster } from '../../../machines/battle/roster.ts';

export interface Trial {
  readonly seed: number;
  readonly winner: PartyNumber | null;
  readonly time: number;
}

const EVENTS_BETWEEN_BREAKS = 500;

/**
 * Fights the battle with seeds 1 to `count`, the computer choosing for everyone. It yields each
 * outcome, and `undefined` now and then in a long battle, so that the caller can take a break.
 */
export function* trials(
  machine: typeof battleMachine,
  roster: Roster,
  count: number,
): Generator<Trial | undefined, void> {
  for (let seed = 1; seed <= count; seed += 1) {
    const actor = createActor(machine, { input: { roster: unattended(roster), seed } }).start();
    for (let sent = 1; actor.getSnapshot().status === 'active'; sent += 1) {
      actor.send({ type: 'STEP' });
      if (sent % EVENTS_BETWEEN_BREAKS === 0) yield undefined;
    }
    const { context } = actor.getSnapshot();
    yield { seed, winner: context.winner, time: timeOf(context) };
  }
}

/** Wilson's 95% score interval for a rate, which stays honest near 0 and 1. */
export function winInterval(wins: number, battles: number): [low: number, high: number] {
  if (battles === 0) return [0, 1];
  const z = 1.959964;
  const centre = (wins + z ** 2 / 2) / (battles + z ** 2);
  const reach =
    (z / (battles + z ** 2)) * Math.sqrt((wins * (battles - wins)) / battles + z ** 2 / 4);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}
