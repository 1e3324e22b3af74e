import { gameOf, lastShot } from '../../../../machines/battleship/match.ts';
import type { Match } from '../../../../machines/battleship/match.ts';
import { expectEqual } from '../../../spec/expect.ts';
import type { StepDefinition } from '../../../spec/step-definition.ts';
import type { World } from '../../../spec/world.ts';
import type { Lab } from '../../lab.ts';
import type { Board } from '../program.ts';

const QUESTIONS = [
  ['numberOfShipsSunk', '{int}', '1'],
  ['totalShotsTaken', '{int}', '12'],
  ['allSunk', '{word}', 'false'],
  ['getShipSizes', '{string}', '"2, 3, 4, 4, 5, 6"'],
] as const;

/** Steps in the words of the assignment's API. Each asks the real engine. */
export function apiSteps(lab: Lab<Board, Match>): StepDefinition[] {
  const shoot = (world: World, line: string): void => {
    if (!world.contextOf(lab, 0).byHand) world.change({ options: { player: 'hand' } });
    world.send(line);
  };
  return [
    {
      keyword: 'When',
      pattern: 'I shoot at x {int}, y {int}',
      example: 'I shoot at x 3, y 4',
      run: (world, x: number, y: number) => shoot(world, `${x},${y}`),
    },
    {
      keyword: 'When',
      pattern: 'I take the shots {string}',
      example: 'I take the shots "3,4 4,4 bot"',
      run(world, shots: string) {
        for (const line of shots
          .replace(/\s*,\s*/g, ',')
          .trim()
          .split(/\s+/))
          shoot(world, line);
      },
    },
    {
      keyword: 'Then',
      pattern: 'the shot is a {word}',
      example: 'the shot is a hit',
      run(world, answer: string) {
        const shot = lastShot(world.contextOf(lab));
        expectEqual(
          'The shot',
          `a ${answer}`,
          shot ? (shot.hit ? 'a hit' : 'a miss') : 'not yet fired',
        );
      },
    },
    ...QUESTIONS.map(([method, parameter, example]): StepDefinition => ({
      keyword: 'Then',
      pattern: `${method} returns ${parameter}`,
      example: `${method} returns ${example}`,
      run(world, expected: string | number) {
        const answer = gameOf(world.contextOf(lab))[method]();
        expectEqual(`${method}()`, String(expected).replaceAll(' ', ''), String(answer));
      },
    })),
  ];
}
