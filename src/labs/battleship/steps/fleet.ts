import { dealer } from '../../../../machines/battleship/deal.ts';
import { drawnFleet, drawnSea } from '../../../../machines/battleship/drawing.ts';
import { DEALT } from '../../../../machines/battleship/examples.ts';
import { checkGames, parseBoards } from '../../../../machines/battleship/game-options.ts';
import type { Match } from '../../../../machines/battleship/match.ts';
import { squaresOf } from '../../../../machines/battleship/placement.ts';
import { expectBoard, expectEqual } from '../../../spec/expect.ts';
import type { StepDefinition, Table } from '../../../spec/step-definition.ts';
import type { Lab } from '../../lab.ts';
import type { Board } from '../program.ts';
import { readFleet } from '../read/fleet.ts';

const rowsOf = (drawing: string | Table): string[] =>
  typeof drawing === 'string'
    ? drawing.split('\n')
    : drawing.map((row) => row.map((cell) => cell || '.').join(''));

/** Steps about boards: dealing them, drawing them, and the rules of placement. */
export function fleetSteps(lab: Lab<Board, Match>): StepDefinition[] {
  const drawing = `"""\n${drawnFleet(dealer({ boards: 'classic', seed: 1 })()).join('\n')}\n"""`;
  return [
    {
      keyword: 'Given',
      pattern: 'the fleet:',
      example: 'the fleet:',
      argument: drawing,
      run: (world, fleet: string | Table) =>
        world.open(lab, { title: "The scenario's fleet", text: rowsOf(fleet).join('\n') }),
    },
    {
      keyword: 'Given',
      pattern: 'the fleet of {word} board {int}',
      example: 'the fleet of classic board 1',
      run: (world, boards: string, game: number) =>
        world.open(lab, { title: 'A dealt fleet', text: DEALT }, { boards, game: String(game) }),
    },
    {
      keyword: 'Then',
      pattern: 'the ships cover the squares {string}',
      example: 'the ships cover the squares "3 4 5 6 7 29 44"',
      run(world, squares: string) {
        const inOrder = (numbers: number[]): string =>
          numbers.sort((one, other) => one - other).join(' ');
        const expected = inOrder((squares.match(/\d+/g) ?? []).map(Number));
        expectEqual(
          "The ships' squares",
          expected,
          inOrder(world.contextOf(lab).fleet.flatMap(squaresOf)),
        );
      },
    },
    {
      keyword: 'Then',
      pattern: 'the first {int} {word} boards keep the rules of placement',
      example: 'the first 100 classic boards keep the rules of placement',
      run(world, games: number, boards: string) {
        checkGames('the number of boards', games);
        const deal = dealer({ boards: parseBoards(boards), seed: world.opened?.run.seed ?? 1 });
        // The reader judges a drawing square by square, with none of the dealer's arithmetic.
        for (let game = 0; game < games; game += 1) readFleet(drawnFleet(deal()).join('\n'));
      },
    },
    {
      keyword: 'Then',
      pattern: 'the sea looks like:',
      example: 'the sea looks like:',
      argument: '"""\nXX~............\n~~.o...........\n"""',
      run(world, sea: string | Table) {
        const rows = rowsOf(sea);
        // A drawing may stop after the rows that matter.
        expectBoard(
          'The sea',
          rows,
          drawnSea(world.contextOf(lab)).slice(0, Math.max(1, rows.length)),
        );
      },
    },
  ];
}
