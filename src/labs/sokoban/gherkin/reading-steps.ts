import { HOST, nameOf } from '../../../../machines/sokoban/request.ts';
import { expectEqual, expectToContain } from '../../../spec/expect.ts';
import type { StepDefinition } from '../../../spec/step-definition.ts';
import type { World } from '../../../spec/world.ts';
import type { Desk } from './desk.ts';
import { screenStep } from './screen-step.ts';

export const NOTE_PLACES = "the robots' places are noted";

/** The steps that read a screen's fields. */
export function readingSteps(deskOf: (world: World) => Desk): StepDefinition[] {
  const field = (name: string, counter: 'moves' | 'pushes'): StepDefinition =>
    screenStep(
      deskOf,
      `the ${name} field reads {int}`,
      `the ${name} field reads 1`,
      ({ now }, count: number) => expectEqual(`The ${name} field`, count, now[counter]),
    );
  const window = (words: string, expected: 'open' | 'closed'): StepDefinition => ({
    keyword: 'Then',
    pattern: `Player{int}'s ${words}`,
    example: `Player1's ${words}`,
    async run(world, player: number) {
      const { now } = await deskOf(world).look(player);
      expectEqual(`${nameOf(player)}'s screen`, expected, now.isOpen ? 'open' : 'closed');
    },
  });
  return [
    field('Moves', 'moves'),
    field('Pushes', 'pushes'),
    screenStep(
      deskOf,
      'the undo stack holds {int} move(s)',
      'the undo stack holds 4 moves',
      ({ now }, count: number) => expectEqual('The size of the undo stack', count, now.undoable),
    ),
    screenStep(
      deskOf,
      'the message says {string}',
      'the message says "nothing to undo"',
      ({ now }, words: string) => expectToContain('The message', words, now.notice),
    ),
    window('Sokoban program terminates', 'closed'),
    window('screen is open', 'open'),
    {
      keyword: 'Then',
      pattern: NOTE_PLACES,
      example: NOTE_PLACES,
      run: async (world) => void (await deskOf(world).look(HOST)),
    },
  ];
}
