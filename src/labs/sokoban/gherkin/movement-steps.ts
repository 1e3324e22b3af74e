import { InputError } from '../../../../machines/kit/input-error.ts';
import { sameSquare, squareName } from '../../../../machines/kit/square.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { counted, listed, quoted } from '../../../../machines/kit/words.ts';
import { checkPlayer, isWay, nameOf, towards, WAYS } from '../../../../machines/sokoban/request.ts';
import { expectEqual } from '../../../spec/expect.ts';
import type { StepDefinition } from '../../../spec/step-definition.ts';
import type { World } from '../../../spec/world.ts';
import type { Desk, Seen, Sight } from './desk.ts';
import { screenStep } from './screen-step.ts';

const STILL = 'no movement';
const SIDES = { above: 'down', below: 'up', 'left of': 'right', 'right of': 'left' } as const;

/** `up 1 space and right 2 spaces`. */
function shift(from: Square, to: Square): string {
  const part = (distance: number, back: string, forth: string): string[] =>
    distance === 0
      ? []
      : [`${distance < 0 ? back : forth} ${counted(Math.abs(distance), 'space')}`];
  return (
    listed([...part(to[0] - from[0], 'up', 'down'), ...part(to[1] - from[1], 'left', 'right')]) ||
    STILL
  );
}

function stated(word: string, distance: number): string {
  const way = word.toLowerCase();
  if (isWay(way)) return shift([0, 0], towards([0, 0], way, distance));
  throw new InputError(`${quoted(word)} is not a direction`, `use ${listed(WAYS, 'or')}`);
}

function robotIn({ robots }: Sight, player: number): Square {
  checkPlayer(player, robots.length);
  return robots[player - 1] as Square;
}

function expectRobot({ before, now }: Seen, player: number, expected: string): void {
  const actual = shift(robotIn(before, player), robotIn(now, player));
  expectEqual(`The movement of ${nameOf(player)}'s robot`, expected, actual);
}

/** "The crate" is the one that has moved. If several have, each is told and none matches. */
function expectCrate({ before, now }: Seen, expected: string): void {
  const shifts = now.crates.map((crate, index) => shift(before.crates[index] ?? crate, crate));
  const actual = shifts.filter((one) => one !== STILL).join('; another crate ') || STILL;
  expectEqual('The movement of the crate', expected, actual);
}

/** Distances count from the row's start, which is where the screens were last looked at. */
export function movementSteps(deskOf: (world: World) => Desk): StepDefinition[] {
  const robotStep = (
    pattern: string,
    example: string,
    check: (seen: Seen, player: number, ...values: never[]) => void,
  ): StepDefinition =>
    screenStep(deskOf, `Player{int}'s robot ${pattern}`, `Player1's robot ${example}`, check);
  return [
    robotStep(
      'moves {word} {int} space(s)',
      'moves up 1 space',
      (seen, player, way: string, count: number) => expectRobot(seen, player, stated(way, count)),
    ),
    robotStep(
      'and the crate move {word} {int} space(s)',
      'and the crate move down 1 space',
      (seen, player, way: string, count: number) => {
        expectRobot(seen, player, stated(way, count));
        expectCrate(seen, stated(way, count));
      },
    ),
    screenStep(
      deskOf,
      'the crate moves {word} {int} space(s)',
      'the crate moves right 2 spaces',
      (seen, way: string, count: number) => expectCrate(seen, stated(way, count)),
    ),
    robotStep('does not move', 'does not move', (seen, player) => expectRobot(seen, player, STILL)),
    screenStep(deskOf, 'no crate moves', 'no crate moves', (seen) => expectCrate(seen, STILL)),
    robotStep('is at \\({int},{int})', 'is at (2,2)', ({ now }, player, row: number, col: number) =>
      expectEqual(
        `The square of ${nameOf(player)}'s robot`,
        squareName([row, col]),
        squareName(robotIn(now, player)),
      ),
    ),
    ...Object.entries(SIDES).map(([side, way]) =>
      robotStep(
        `is directly ${side} the crate`,
        `is directly ${side} the crate`,
        ({ now }, player) => {
          const square = towards(robotIn(now, player), way);
          const found = now.crates.some((crate) => sameSquare(crate, square));
          expectEqual(
            `What stands at ${squareName(square)}`,
            'a crate',
            found ? 'a crate' : 'no crate',
          );
        },
      ),
    ),
  ];
}
