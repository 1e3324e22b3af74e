import { say } from '../kit/notebook.ts';
import { noteCall, noteReturn } from '../kit/observe.ts';
import { counted } from '../kit/words.ts';
import { MazeConstructor } from './classes/maze-constructor.ts';
import type { Site } from './site.ts';

const TAG = 'Generated';

export function fillWithWalls(draft: Site): void {
  const { rows, cols } = draft;
  const maze = new MazeConstructor(draft);
  noteCall(maze, 'generate', rows, cols);
  say('generate', `Ask the MazeConstructor for a maze of ${rows} by ${cols}.`);
  noteCall(maze.dataGenerator, 'fromDimensions', rows, cols);
  say('fill', 'The MazeDataGenerator starts with every square set to 1, a wall.');
}

export function startMesh(draft: Site, opening = 'loop'): void {
  noteReturn();
  draft.focus = undefined;
  const loops = draft.loopsMade === 0 ? 'no loops' : counted(draft.loopsMade, opening);
  say('dug', `The maze is dug: ${counted(draft.dug.length, 'odd square')}, with ${loops}.`);
  noteCall(new MazeConstructor(draft).meshGenerator, 'fromData');
  say('mesh', 'The MazeMeshGenerator goes through the open squares, row by row.');
}

export function display(draft: Site): void {
  const { floor, wall } = draft.mesh.quads;
  noteReturn();
  draft.focus = undefined;
  const parts = `${counted(floor, 'quad')} of floor and ceiling, and ${counted(wall, 'wall quad')}`;
  say('meshed', `The mesh has two sub-meshes: ${parts}.`);
  new MazeConstructor(draft).display(TAG);
  noteReturn();
  say('display', `Each sub-mesh has its own material, and the object is tagged ${TAG}.`);
}
