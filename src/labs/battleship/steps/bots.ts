import type { Match } from '../../../../machines/battleship/match.ts';
import { pointName } from '../../../../machines/battleship/rules.ts';
import { expectEqual, Mismatch } from '../../../spec/expect.ts';
import type { StepDefinition } from '../../../spec/step-definition.ts';
import type { Lab } from '../../lab.ts';
import type { Board } from '../program.ts';

/** Steps about what a bot does and knows. */
export function botSteps(lab: Lab<Board, Match>): StepDefinition[] {
  return [
    {
      keyword: 'Given',
      pattern: 'the bot is {string}',
      example: 'the bot is "parity"',
      run: (world, bot: string) => world.change({ options: { bot } }),
    },
    {
      keyword: 'When',
      pattern: 'the bot plays to the end',
      example: 'the bot plays to the end',
      run(world) {
        world.contextOf(lab);
        world.finish();
        if (world.timeline.status === 'waiting') world.send('auto');
      },
    },
    {
      keyword: 'Then',
      pattern: 'the bot aims at x {int}, y {int}',
      example: 'the bot aims at x 5, y 5',
      run(world, x: number, y: number) {
        const { aim } = world.contextOf(lab);
        expectEqual("The bot's aim", pointName({ x, y }), aim ? pointName(aim) : 'nowhere');
      },
    },
    {
      keyword: 'Then',
      pattern: 'the bot takes the ships afloat to be {string}',
      example: 'the bot takes the ships afloat to be "3, 4, 4, 5, 6"',
      run(world, sizes: string) {
        const expected = (sizes.match(/\d+/g) ?? []).sort().join(', ');
        expectEqual('The ships afloat', expected, world.contextOf(lab).afloat.join(', '));
      },
    },
    {
      keyword: 'Then',
      pattern: 'no square has been shot at twice',
      example: 'no square has been shot at twice',
      run(world) {
        const again = world
          .contextOf(lab)
          .shots.toArray()
          .find(({ repeated }) => repeated);
        expectEqual('The first repeated shot', 'none', again ? pointName(again.target) : 'none');
      },
    },
    {
      keyword: 'Then',
      pattern: 'the fleet is sunk in at most {int} shots',
      example: 'the fleet is sunk in at most 110 shots',
      run(world, most: number) {
        const { sunk, shots, fleet } = world.contextOf(lab);
        expectEqual('The number of ships sunk', fleet.length, sunk);
        if (shots.length > most)
          throw new Mismatch('The number of shots', `at most ${most}`, String(shots.length));
      },
    },
  ];
}
