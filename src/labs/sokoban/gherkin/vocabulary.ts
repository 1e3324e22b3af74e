import { sameSquare } from '../../../../machines/kit/square.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { Level } from '../../../../machines/sokoban/classes/level.ts';
import { drawnBoard } from '../../../../machines/sokoban/drawing.ts';
import { isSolved } from '../../../../machines/sokoban/replica.ts';
import { HOST, nameOf } from '../../../../machines/sokoban/request.ts';
import { screenOf } from '../../../../machines/sokoban/session.ts';
import type { Session } from '../../../../machines/sokoban/session.ts';
import { expectBoard, expectEqual } from '../../../spec/expect.ts';
import type { StepDefinition } from '../../../spec/step-definition.ts';
import type { World } from '../../../spec/world.ts';
import type { Lab, Vocabulary } from '../../lab.ts';
import type { SokobanInput } from '../program.ts';
import { eventsOf } from '../reading.ts';
import { actionSteps } from './action-steps.ts';
import type { Desk } from './desk.ts';
import { movementSteps } from './movement-steps.ts';
import { phrasebook } from './phrasebook.ts';
import { readingSteps } from './reading-steps.ts';
import { record } from './record.ts';
import { runDesk } from './run-desk.ts';

type SokobanLab = Lab<SokobanInput, Session>;

export function vocabularyOf(lab: SokobanLab): Vocabulary<SokobanInput, Session> {
  const deskOf = (world: World): Desk => runDesk(lab, world);
  const atTheDesk = [actionSteps, movementSteps, readingSteps].flatMap((steps) => steps(deskOf));
  return { steps: [...atTheDesk, ...boardSteps(lab)], record, phrasebook };
}

/** The steps that look into the run itself. */
function boardSteps(lab: SokobanLab): StepDefinition[] {
  const solved = (words: string): StepDefinition => ({
    keyword: 'Then',
    pattern: `the level is ${words}`,
    example: `the level is ${words}`,
    run(world) {
      void runDesk(lab, world).look(HOST);
      const host = screenOf(world.contextOf(lab), HOST);
      expectEqual('The level', words, isSolved(host) ? 'solved' : 'not solved');
    },
  });
  return [
    {
      keyword: 'When',
      pattern: 'the LURD moves {string} are played',
      example: 'the LURD moves "u5r2D" are played',
      run(world, moves: string) {
        const host = screenOf(world.contextOf(lab), HOST);
        const level = new Level(drawnBoard(host));
        // The notation knows robots by their squares, and the run knows them by their numbers.
        const numberAt = (square: Square): number =>
          host.players.findIndex(({ position }) => sameSquare(position, square)) + 1;
        const numbers = level.robots.map(numberAt);
        for (const line of eventsOf(level, moves).events)
          world.send(line.replace(/^\d/, (robot) => String(numbers[Number(robot) - 1])));
      },
    },
    {
      keyword: 'Then',
      pattern: "Player{int}'s replica looks like:",
      example: "Player2's replica looks like:",
      argument: '"""\n######\n# 1$.#\n#2   #\n######\n"""',
      run(world, player: number, drawing: string) {
        void runDesk(lab, world).look(player);
        const actual = drawnBoard(screenOf(world.contextOf(lab), player), /\d/.test(drawing));
        expectBoard(`${nameOf(player)}'s replica`, drawing.split('\n'), actual);
      },
    },
    solved('solved'),
    solved('not solved'),
  ];
}
