import { sameSquare, squareName } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { SquareMap } from '../../../machines/kit/square-map.ts';
import { fromTop, push } from '../../../machines/kit/stack.ts';
import type { Stack } from '../../../machines/kit/stack.ts';
import type { Recursion } from '../../../machines/maze/recursive-steps.ts';
import { newSearch } from '../../../machines/maze/search.ts';
import type { Position, PrintedPosition, SearchInput } from '../../../machines/maze/search.ts';

/** A way from the start: its last square is on top. */
type Trail = Stack<Position & { readonly tried: number }>;

/** A search by somebody else's solver, known only from its calls of `showPosition`. */
export interface Following extends Recursion {
  /** How each square that was entered was reached. */
  trails: SquareMap<NonNullable<Trail>>;
  /** The depth that the solver gives the start: 0 or 1. */
  firstDepth: number | undefined;
  isFound: boolean;
  /** The first move that no recursive solver could have made. */
  illegal: { readonly problem: string; readonly mend: string } | undefined;
}

export function newFollowing(input: SearchInput): Following {
  return {
    ...newSearch(input),
    stack: null,
    trails: SquareMap.EMPTY,
    firstDepth: undefined,
    isFound: false,
    illegal: undefined,
  };
}

const squareOf = ({ r, c }: Position): Square => [r, c];
const areNeighbours = (one: Position, other: Position): boolean =>
  Math.abs(one.r - other.r) + Math.abs(one.c - other.c) === 1;
const REMARKS = { 'off the grid': 'off the grid', wall: 'a wall', again: 'visited already' };

/** Takes one shown position into a draft, and says what it means. */
export function follow(draft: Following, shown: Position): string {
  const { maze } = draft;
  const { r, c } = shown;
  draft.firstDepth ??= shown.depth === 1 ? 1 : 0;
  const here = { r, c, depth: shown.depth - draft.firstDepth, tried: 0 };
  const remark =
    !maze.contains(r, c) || !Number.isInteger(r + c)
      ? 'off the grid'
      : maze.isWall(r, c)
        ? 'wall'
        : draft.trails.get(r, c)
          ? 'again'
          : undefined;
  const fault = draft.illegal ? undefined : faultIn(draft, here, shown.depth);
  draft.illegal ??= fault;
  draft.output = draft.output.append({ ...shown, remark });
  draft.looking = Number.isInteger(r + c) ? [r, c] : undefined;
  if (draft.illegal) wander(draft, here, remark);
  else descend(draft, here, remark);

  const place = `${squareName([r, c])}, at depth ${shown.depth},`;
  if (fault) return `This step is illegal: ${fault.problem}.`;
  if (remark) return `${place} is ${REMARKS[remark]}.`;
  return maze.isEnd(r, c) ? `${place} is the end square!` : `${place} is open and new.`;
}

/** The search is over: whatever is still open led nowhere. */
export function finish(draft: Following): void {
  backUp(draft, 0);
  draft.looking = undefined;
}

function trailAt(trail: Trail, depth: number): Trail {
  let rest = trail;
  while (rest && rest.top.depth > depth) rest = rest.below;
  return rest?.top.depth === depth ? rest : null;
}

/** Some solvers show a square again, at its own depth, as they come back to it. */
function isReturn({ stack }: Following, here: Position): boolean {
  const same = trailAt(stack, here.depth)?.top;
  return !!same && sameSquare(squareOf(same), squareOf(here));
}

function isOnTheWay({ marks }: Following, { r, c }: Position): boolean {
  return marks.get(r, c) === 'visited' || marks.get(r, c) === 'path';
}

function faultIn(draft: Following, here: Position, shownDepth: number): Following['illegal'] {
  const { stack, output, maze, firstDepth = 0 } = draft;
  const name = squareName(squareOf(here));
  const wrongDepth = (right: number): Following['illegal'] => ({
    problem: `${name} has the wrong depth: ${shownDepth}, and not ${right + firstDepth}`,
    mend: 'give each call the depth of its caller, plus one',
  });
  if (Number.isNaN(shownDepth))
    return {
      problem: `${name} is shown with no depth`,
      mend: 'add a third parameter, depth, and give each call the depth of its caller, plus one',
    };
  const before = output.get(output.length - 1);
  if (!before) {
    if (sameSquare(squareOf(here), maze.start)) return here.depth === 0 ? undefined : wrongDepth(0);
    return {
      problem: `the search begins at ${name}, and the start is ${squareName(maze.start)}`,
      mend: 'show the row and then the column, both counted from 0',
    };
  }
  const caller = trailAt(stack, here.depth - 1)?.top;
  if (isReturn(draft, here) || (caller && areNeighbours(caller, here))) return undefined;
  if (before.remark && shownDepth === before.depth + 1 && areNeighbours(before, here))
    return {
      problem: `the search goes on to ${name} from ${squareName(squareOf(before))}, which is ${REMARKS[before.remark]}`,
      mend: 'return at once from such a square',
    };
  for (const frame of fromTop(stack))
    if (areNeighbours(frame, here)) return wrongDepth(frame.depth + 1);
  return {
    problem: `the search jumps to ${name}, which is next to no square on its way`,
    mend: 'move one square north, south, east or west',
  };
}

function descend(
  draft: Following,
  here: NonNullable<Trail>['top'],
  remark: PrintedPosition['remark'],
): void {
  if (isReturn(draft, here)) return;
  backUp(draft, here.depth);
  // Calls that are made after the end is found may return at once. Only going on shows otherwise.
  if (draft.stack && !isOnTheWay(draft, draft.stack.top)) enter(draft, draft.stack);
  // A solver that clears its marks on the way back may go through a dead end again.
  if (remark && (remark !== 'again' || isOnTheWay(draft, here))) return;
  draft.stack = push(draft.stack, here);
  if (draft.stack && !draft.isFound && !remark) enter(draft, draft.stack);
}

/** After an illegal step, a square counts if it lies beside one that was entered. */
function wander(draft: Following, { r, c }: Position, remark: PrintedPosition['remark']): void {
  const beside = [
    [r - 1, c],
    [r + 1, c],
    [r, c + 1],
    [r, c - 1],
  ].flatMap(([row = 0, col = 0]) => draft.trails.get(row, col) ?? []);
  const [nearest] = beside.sort((one, other) => one.top.depth - other.top.depth);
  if (remark || !(nearest ?? sameSquare([r, c], draft.maze.start))) return;
  draft.stack = {
    top: { r, c, depth: nearest ? nearest.top.depth + 1 : 0, tried: 0 },
    below: nearest ?? null,
  };
  enter(draft, draft.stack);
}

function backUp(draft: Following, depth: number): void {
  for (; draft.stack && draft.stack.top.depth >= depth; draft.stack = draft.stack.below) {
    const { r, c } = draft.stack.top;
    if (draft.marks.get(r, c) === 'visited') draft.marks = draft.marks.with(r, c, 'deadEnd');
  }
}

function enter(draft: Following, trail: NonNullable<Trail>): void {
  const { r, c, depth } = trail.top;
  if (!draft.trails.get(r, c)) draft.visitedCount += 1;
  draft.trails = draft.trails.with(r, c, trail);
  draft.marks = draft.marks.with(r, c, 'visited');
  draft.maxDepth = Math.max(draft.maxDepth, depth);
  if (draft.isFound || !draft.maze.isEnd(r, c)) return;
  draft.isFound = true;
  for (const frame of fromTop(trail)) {
    draft.path = push(draft.path, squareOf(frame));
    draft.marks = draft.marks.with(frame.r, frame.c, 'path');
  }
}
