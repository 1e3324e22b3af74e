import { assign } from 'xstate';
import { leftOut } from '../kit/listing.ts';
import { say } from '../kit/notebook.ts';
import { squareName } from '../kit/square.ts';
import { top } from '../kit/stack.ts';
import { DIRECTIONS, MazeDataGenerator } from './classes/maze-data-generator.ts';
import { startMesh } from './constructor-steps.ts';
import { ahead, takeOrder } from './dig-steps.ts';
import { generatorMachine, step } from './machine.ts';
import type { Site } from './site.ts';

function jumpOverWall(draft: Site): void {
  const { from, way, square } = ahead(draft);
  draft.focus = { square, from };
  say(
    'open',
    `Two squares ${way}, ${squareName(square)} is still solid: go there, and leave the wall between standing.`,
  );
}

/** `return dig(…)` inside the loop: once one call has returned, so do all those below it. */
function givesUp({ stack, dug }: Site): boolean {
  const { tried, depth } = top(stack);
  return tried === DIRECTIONS.length || dug.length > depth + 1;
}

function openAnyWall(draft: Site): void {
  const generator = new MazeDataGenerator(draft);
  const square = generator.pickWall();
  draft.focus = { square };
  say('pickWall', `Pick a wall that still stands between two odd squares: ${squareName(square)}.`);
  generator.makeLoop(...square);
  say(
    'loop',
    `Open ${squareName(square)}: that is extra opening ${draft.loopsMade} of ${draft.loops}.`,
  );
}

/** Where the digging has not joined every square, opening a wall need not make a loop. */
const unjoined = generatorMachine.provide({
  actions: {
    makeLoop: assign(step(openAnyWall)),
    startMesh: assign(step((draft) => startMesh(draft, 'extra opening'))),
  },
});

/** Mistakes that students make: each is the machine with one part replaced. */
export const GENERATOR_BUGS = [
  {
    id: 'keeps-the-wall',
    title: 'Leaves the wall between',
    machine: unjoined.provide({ actions: { openWall: assign(step(jumpOverWall)) } }),
    edits: ['set the wall between to 0', 'data[r + dr, c + dc] = 0;'].map(leftOut),
  },
  {
    id: 'one-way-only',
    title: 'Stops at the first dead end',
    machine: unjoined.provide({
      guards: {
        stuck: ({ context }) => givesUp(context),
        stuckAtStart: ({ context }) => !context.stack?.below && givesUp(context),
      },
    }),
    edits: [
      ['dig(that square', 'return dig(that square'],
      ['Dig(r2, c2, depth + 1);', 'Dig(r2, c2, depth + 1); return;'],
      ['between two paths', 'between two odd squares'],
    ],
  },
  {
    id: 'no-shuffle',
    title: 'Never shuffles',
    machine: generatorMachine.provide({
      actions: {
        shuffle: assign(
          step((draft) => takeOrder(draft, DIRECTIONS, 'Take the directions unshuffled')),
        ),
      },
    }),
    edits: [
      ['direction, shuffled:', 'direction, N S E W:'],
      ['in Shuffle()', 'in Directions'],
    ],
  },
  {
    id: 'no-west-walls',
    title: 'Leaves out the west quads',
    machine: generatorMachine.provide({ guards: { westBare: () => false } }),
    edits: ['if west is blocked', 'if (data[r, c-1] == 1)'].map(leftOut),
  },
] as const;
