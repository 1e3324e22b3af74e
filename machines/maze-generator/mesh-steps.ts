import { say } from '../kit/notebook.ts';
import { noteCall, noteReturn } from '../kit/observe.ts';
import { DIRECTION_NAMES, neighbour, squareName } from '../kit/square.ts';
import type { Direction, Square } from '../kit/square.ts';
import { counted } from '../kit/words.ts';
import { MazeMeshGenerator } from './classes/maze-mesh-generator.ts';
import { facesAt, hasQuad, isSide } from './mesh.ts';
import { wallAt } from './site.ts';
import type { Site } from './site.ts';

const OPPOSITE: Readonly<Record<Direction, Direction>> = { N: 'S', S: 'N', E: 'W', W: 'E' };

/** The first open square, row by row, that has no quads yet. */
export function nextOpenSquare(site: Site): Square | undefined {
  const [lastRow, lastCol] = site.building ?? [1, 0];
  for (let r = lastRow; r < site.rows - 1; r += 1) {
    for (let c = r === lastRow ? lastCol + 1 : 1; c < site.cols - 1; c += 1) {
      if (!wallAt(site, r, c)) return [r, c];
    }
  }
  return undefined;
}

/** Whether one side of the square being built is blocked, and has yet to get its quad. */
export function needsWall(site: Site, side: Direction): boolean {
  const square = squareBeingBuilt(site);
  return wallAt(site, ...neighbour(square, side)) && !hasQuad(site.mesh, square, side);
}

export function startSquare(draft: Site): void {
  const next = nextOpenSquare(draft);
  if (!next) throw new Error('No open square is left: guard the transition that starts one.');
  noteCall(new MazeMeshGenerator(draft), 'buildSquare', ...next);
  draft.building = next;
  draft.focus = { square: next };
  say('square', `${squareName(next)} is the next open square: build its quads.`);
}

export function addFloor(draft: Site): void {
  const square = squareBeingBuilt(draft);
  const generator = new MazeMeshGenerator(draft);
  generator.addFloor(...square);
  say('floor', `${squareName(square)} gets a floor quad, ${generator.width} wide and facing up.`);
}

export function addCeiling(draft: Site): void {
  const square = squareBeingBuilt(draft);
  const generator = new MazeMeshGenerator(draft);
  generator.addCeiling(...square);
  const quad = `a ceiling quad, ${generator.height} high and facing down`;
  say('ceiling', `${squareName(square)} gets ${quad}.`);
}

export function addWall(draft: Site, side: Direction): void {
  const square = squareBeingBuilt(draft);
  new MazeMeshGenerator(draft).addWall(...square, side);
  const [way, inward] = [DIRECTION_NAMES[side], DIRECTION_NAMES[OPPOSITE[side]]];
  say(way, `${squareName(square)} is blocked to the ${way}: add a wall quad that faces ${inward}.`);
}

export function finishSquare(draft: Site): void {
  const square = squareBeingBuilt(draft);
  noteReturn();
  draft.focus = { square };
  const walls = counted(facesAt(draft.mesh, square).filter(isSide).length, 'wall quad');
  say('built', `${squareName(square)} is built: a floor, a ceiling and ${walls}.`);
}

function squareBeingBuilt({ building }: Site): Square {
  if (!building) throw new Error('No square is being built: start one first.');
  return building;
}
