import type { Fighter } from '../../../../machines/battle/classes/fighter.ts';
import type { Game } from '../../../../machines/battle/game.ts';
import { lineUp, partyOf } from '../../../../machines/battle/line-up.ts';
import type { PartyNumber, Roster } from '../../../../machines/battle/roster.ts';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { listed, quoted } from '../../../../machines/kit/words.ts';
import { expectEqual } from '../../../spec/expect.ts';
import type { StepDefinition, Table } from '../../../spec/step-definition.ts';
import type { World } from '../../../spec/world.ts';
import type { Lab } from '../../lab.ts';
import { expectRows, fighterRow } from './tables.ts';

export function fighterChecks(lab: Lab<Roster, Game>): StepDefinition[] {
  const everyone = (world: World): Fighter[] => lineUp(world.contextOf(lab).battle);
  const named = (world: World, name: string): Fighter => {
    const found = everyone(world).find(({ badge }) => badge.label === name);
    if (found) return found;
    const names = everyone(world).map(({ badge }) => badge.label);
    throw new InputError(`there is no fighter ${quoted(name)}`, `choose ${listed(names, 'or')}`);
  };
  return [
    {
      keyword: 'Then',
      pattern: '{string} has {int} hp',
      example: '"Orc" has 48 hp',
      run: (world, name: string, hp: number) =>
        expectEqual(`${name}'s hp`, hp, named(world, name).getHp()),
    },
    ...['alive', 'dead'].map((state): StepDefinition => ({
      keyword: 'Then',
      pattern: `the fighter {string} is ${state}`,
      example: `the fighter "Orc" is ${state}`,
      run: (world, name: string) =>
        expectEqual(name, state, named(world, name).isAlive() ? 'alive' : 'dead'),
    })),
    {
      keyword: 'Then',
      pattern: 'the fighters are:',
      example: 'the fighters are:',
      argument:
        '| name | hp | attack | defense | evasion | next move |\n| Aria | 30 | 16 | 5 | 35 | 4 |',
      run: (world, table: Table) =>
        expectRows('The line-up', table, everyone(world).map(fighterRow)),
    },
    {
      keyword: 'Then',
      pattern: 'the size of party {int} is {int}',
      example: 'the size of party 2 is 2',
      run(world, party: number, size: number) {
        const found = partyOf(world.contextOf(lab).battle, partyNumber(party));
        expectEqual(`The size of party ${party}`, size, found.sizeOfParty());
      },
    },
  ];
}

function partyNumber(party: number): PartyNumber {
  if (party === 1 || party === 2) return party;
  throw new InputError(`there is no party ${party}`, 'choose 1 or 2');
}
