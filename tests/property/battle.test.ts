import fc from 'fast-check';
import { expect, test } from 'vitest';
import { enemyMenu } from '../../machines/battle/console-text.ts';
import { enemyParty } from '../../machines/battle/game.ts';
import { resultOf } from '../../machines/battle/result.ts';
import type { Roster } from '../../machines/battle/roster.ts';
import { InputError } from '../../machines/kit/input-error.ts';
import { readParties } from '../../src/labs/battle/read/read-parties.ts';
import { rosterTable } from '../../src/labs/battle/roster-table.ts';
import { tableText } from '../../src/labs/battle/roster-text.ts';
import { lastMoment } from '../../src/timeline/run.ts';
import { battleOf, momentsOf, rosters } from '../support/battles.ts';

const SETTINGS = { seed: 4, numRuns: 40 };

/** Plays to the end, answering the menus in turn with each living enemy. */
function played(roster: Roster, seed: number) {
  const { timeline } = battleOf(JSON.stringify(roster), { seed });
  for (let turn = 0; timeline.finish() === 'waiting'; turn += 1) {
    const menu = enemyMenu(enemyParty(lastMoment(timeline).context));
    timeline.send(`attack ${menu[turn % menu.length].number}`);
  }
  return timeline;
}

const forBattles = (check: (roster: Roster, seed: number) => void) =>
  fc.assert(fc.property(rosters, fc.integer(), check), SETTINGS);

test('from step to step, hp never rises or goes below 0', () => {
  forBattles((roster, seed) => {
    const steps = momentsOf(played(roster, seed)).map(({ context }) => resultOf(context).fighters);
    const breaches = steps.filter((fighters, step) =>
      fighters.some(({ hp }, place) => hp < 0 || hp > steps[Math.max(0, step - 1)][place].hp),
    );
    expect(breaches).toEqual([]);
  });
});

test('the dead neither act nor are targeted, and nobody attacks a friend', () => {
  forBattles((roster, seed) => {
    let hps: readonly number[] = [...roster.party1, ...roster.party2].map(({ hp }) => hp);
    const isFirst = (place: number) => place < roster.party1.length;
    for (const blow of lastMoment(played(roster, seed)).context.blows.toArray()) {
      expect(Math.min(hps[blow.attacker], hps[blow.defender])).toBeGreaterThan(0);
      expect(isFirst(blow.attacker)).not.toBe(isFirst(blow.defender));
      expect(blow.hps).toEqual(
        hps.with(blow.defender, Math.max(0, hps[blow.defender] - (blow.hit?.damage ?? 0))),
      );
      hps = blow.hps;
    }
  });
});

test('every battle ends, with survivors in the winning party only', () => {
  forBattles((roster, seed) => {
    const timeline = played(roster, seed);
    const { winner, fighters } = resultOf(lastMoment(timeline).context);
    expect([timeline.status, timeline.nestingAt(timeline.last)]).toEqual(['done', 0]);
    expect(new Set(fighters.filter(({ hp }) => hp > 0).map(({ party }) => party))).toEqual(
      new Set([winner]),
    );
  });
});

test('the same seed gives the same battle, whether it is played or sought', () => {
  forBattles((roster, seed) => {
    const [one, other] = [played(roster, seed), played(roster, seed)];
    const captions = momentsOf(one).map(({ caption }) => caption);
    expect(other.last).toBe(one.last);
    for (let step = one.last; step > 0; step -= 211)
      expect(other.momentAt(step).caption).toBe(captions[step]);
    expect(other.program.source.context.output.toArray()).toEqual(
      lastMoment(one).context.output.toArray(),
    );
  });
});

test('parties survive being written as a table', () => {
  forBattles((roster) => {
    expect(readParties(tableText(rosterTable(roster))).roster).toEqual(roster);
  });
});

test('any line sent to a menu is taken, or refused with the run as it was', () => {
  const word = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom('attack', '1', '2', '3', '-1', 'Bob', ''),
  );
  const lines = fc.array(
    fc.array(word, { maxLength: 3 }).map((words) => words.join(' ')),
    { maxLength: 6 },
  );
  const text =
    'party,name,hp,strength,dexterity,playable\n1,Ann,900,1,200,yes\n2,Bob,99,1,1\n2,Cy,99,1,1';
  fc.assert(
    fc.property(lines, (sent) => {
      const { timeline } = battleOf(text);
      for (const line of sent) {
        const before = lastMoment(timeline).step;
        try {
          timeline.send(line);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(timeline.last).toBe(before);
        }
        expect(timeline.status).toBe('waiting');
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});
