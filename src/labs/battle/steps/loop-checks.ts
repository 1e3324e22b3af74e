import { enemyMenu } from '../../../../machines/battle/console-text.ts';
import { askedFighter, enemyParty, timeOf } from '../../../../machines/battle/game.ts';
import type { Game } from '../../../../machines/battle/game.ts';
import type { Roster } from '../../../../machines/battle/roster.ts';
import { expectEqual } from '../../../spec/expect.ts';
import type { StepDefinition, Table } from '../../../spec/step-definition.ts';
import type { Lab } from '../../lab.ts';
import { blowRows, expectRows } from './tables.ts';

const outcomeOf = ({ winner }: Game): string => (winner ? `won by party ${winner}` : 'not over');

export function loopChecks(lab: Lab<Roster, Game>): StepDefinition[] {
  return [
    {
      keyword: 'Then',
      pattern: 'party {int} wins',
      example: 'party 1 wins',
      run: (world, party: number) =>
        expectEqual('The battle', `won by party ${party}`, outcomeOf(world.contextOf(lab))),
    },
    {
      keyword: 'Then',
      pattern: 'the battle is not over',
      example: 'the battle is not over',
      run: (world) => expectEqual('The battle', 'not over', outcomeOf(world.contextOf(lab))),
    },
    {
      keyword: 'Then',
      pattern: 'the battle time is {int}',
      example: 'the battle time is 4',
      run: (world, time: number) => expectEqual('The time', time, timeOf(world.contextOf(lab))),
    },
    {
      keyword: 'Then',
      pattern: 'the blows so far are:',
      example: 'the blows so far are:',
      argument:
        '| time | attacker | defender | roll | chance | damage |\n| 4 | Aria | Orc | 37 | 95 | 7 |',
      run: (world, table: Table) =>
        expectRows('The list of blows', table, blowRows(world.contextOf(lab))),
    },
    {
      keyword: 'Then',
      pattern: '{int} blow(s) has/have been struck',
      example: '3 blows have been struck',
      run: (world, count: number) =>
        expectEqual('The number of blows', count, world.contextOf(lab).blows.length),
    },
    {
      keyword: 'Then',
      pattern: 'the {word} menu waits for {string}',
      example: 'the event menu waits for "Aria"',
      run(world, menu: string, name: string) {
        const game = world.contextOf(lab);
        const actual = game.menu
          ? `the ${game.menu} menu for ${askedFighter(game).badge.label}`
          : 'none';
        expectEqual('The waiting menu', `the ${menu} menu for ${name}`, actual);
      },
    },
    {
      keyword: 'Then',
      pattern: 'the enemy menu offers:',
      example: 'the enemy menu offers:',
      argument: '| number | name |\n| 1 | Goblin |\n| 2 | Orc |',
      run(world, table: Table) {
        const game = world.contextOf(lab);
        expectEqual('The waiting menu', 'enemy', game.menu ?? 'none');
        const rows = enemyMenu(enemyParty(game)).map(({ number, label }) => ({
          number,
          name: label,
        }));
        expectRows('The enemy menu', table, rows);
      },
    },
    {
      keyword: 'Then',
      pattern: 'the battle console ends with:',
      example: 'the battle console ends with:',
      argument: '"""\nParty 1 wins.\n"""',
      run(world, text: string) {
        const printed = world.contextOf(lab).output.toArray().slice(-text.split('\n').length);
        expectEqual('The console', text, printed.join('\n'));
      },
    },
  ];
}
