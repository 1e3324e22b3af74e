import { say } from '../kit/notebook.ts';
import { noteCall, noteReturn } from '../kit/observe.ts';
import { DIRECTION_NAMES, neighbour, squareName } from '../kit/square.ts';
import type { Direction, Square } from '../kit/square.ts';
import { pop, push, top } from '../kit/stack.ts';
import { counted } from '../kit/words.ts';
import { MazeDataGenerator } from './classes/maze-data-generator.ts';
import type { Site } from './site.ts';

/** The next way that the innermost call will try, and the two squares that lie that way. */
export function ahead(site: Site): { from: Square; way: string; wall: Square; square: Square } {
  const { r, c, order, tried } = top(site.stack);
  const from: Square = [r, c];
  const direction = order[tried] ?? 'N';
  const [wall, square] = [neighbour(from, direction), neighbour(from, direction, 2)];
  return { from, way: DIRECTION_NAMES[direction], wall, square };
}

export function digAtStart(draft: Site): void {
  const square = new MazeDataGenerator(draft).pickStart();
  draft.focus = { square };
  say('start', `Pick a random square with an odd row and column: ${squareName(square)}.`);
  callDig(draft, square, 0);
}

export function shuffle(draft: Site): void {
  takeOrder(draft, new MazeDataGenerator(draft).shuffle(), 'Shuffle the directions');
}

export function takeOrder(draft: Site, order: readonly Direction[], how: string): void {
  const { r, c, depth } = top(draft.stack);
  draft.stack = push(pop(draft.stack), { r, c, depth, order, tried: 0 });
  draft.focus = { square: [r, c] };
  const ways = order.map((direction) => DIRECTION_NAMES[direction]).join(', ');
  say('shuffle', `${how} for (${r},${c}): ${ways}.`);
}

// A guard leaves no note, so these two repeat the question that decided them.

export function skipOutside(draft: Site): void {
  const { from, way, square } = ahead(draft);
  new MazeDataGenerator(draft).isInside(...square);
  countTry(draft);
  draft.focus = { square, from };
  say('outside', `Two squares ${way} of ${squareName(from)} is off the grid: skip it.`);
}

export function skipPath(draft: Site): void {
  const { from, way, square } = ahead(draft);
  new MazeDataGenerator(draft).isWall(...square);
  countTry(draft);
  draft.focus = { square, from };
  say('path', `Two squares ${way}, ${squareName(square)} is a path already: skip it.`);
}

export function openWall(draft: Site): void {
  const { from, way, wall, square } = ahead(draft);
  new MazeDataGenerator(draft).openWall(...wall);
  draft.focus = { square, from };
  const solid = `Two squares ${way}, ${squareName(square)} is still solid`;
  say('open', `${solid}: open the wall between, ${squareName(wall)}.`);
}

export function digOn(draft: Site): void {
  const { square } = ahead(draft);
  countTry(draft);
  callDig(draft, square, top(draft.stack).depth + 1);
}

export function backUp(draft: Site): void {
  const { r, c, order, tried } = top(draft.stack);
  const why =
    tried === order.length
      ? 'Stuck'
      : `Return with ${counted(order.length - tried, 'way')} untried`;
  noteReturn();
  draft.stack = pop(draft.stack);
  draft.data = draft.data.with(r, c, 'finished');
  const caller = draft.stack?.top;
  if (!caller) {
    draft.focus = { square: [r, c] };
    return say('backUp', `${why} at the start, (${r},${c}): the stack is empty.`);
  }
  const wall: Square = [(r + caller.r) / 2, (c + caller.c) / 2];
  if (draft.data.get(...wall)) draft.data = draft.data.with(...wall, 'finished');
  draft.focus = { square: [caller.r, caller.c], from: [r, c] };
  say(
    'backUp',
    `${why} at (${r},${c}): back up to (${caller.r},${caller.c}), depth ${caller.depth}.`,
  );
}

export function makeLoop(draft: Site): void {
  const generator = new MazeDataGenerator(draft);
  const square = generator.pickWall();
  draft.focus = { square };
  say('pickWall', `Pick a wall that still stands between two paths: ${squareName(square)}.`);
  generator.makeLoop(...square);
  say('loop', `Open ${squareName(square)}: that makes loop ${draft.loopsMade} of ${draft.loops}.`);
}

function callDig(draft: Site, [r, c]: Square, depth: number): void {
  noteCall(new MazeDataGenerator(draft), 'dig', r, c, depth);
  draft.data = draft.data.with(r, c, 'onStack');
  draft.stack = push(draft.stack, { r, c, depth, order: [], tried: 0 });
  draft.dug = draft.dug.append({ r, c, depth });
  draft.focus = { square: [r, c] };
  say('dig', `Dig (${r},${c}): it becomes a path, at depth ${depth}.`);
}

function countTry(draft: Site): void {
  const { r, c, depth, order, tried } = top(draft.stack);
  draft.stack = push(pop(draft.stack), { r, c, depth, order, tried: tried + 1 });
}
