import { assign } from 'xstate';
import { say } from '../kit/notebook.ts';
import { squareName } from '../kit/square.ts';
import { top } from '../kit/stack.ts';
import { DIRECTIONS } from './classes/maze-data-generator.ts';
import { ahead, takeOrder } from './dig-steps.ts';
import { generatorMachine, step } from './machine.ts';
import type { Site } from './site.ts';

function jumpOverWall(draft: Site): void {
  const { from, way, square } = ahead(draft);
  draft.focus = { square, from };
  say('open', `Two squares ${way}, ${squareName(square)} is still solid: go there.`);
}

/** `return dig(…)` inside the loop: once one call has returned, so do all those below it. */
function givesUp({ stack, dug }: Site): boolean {
  const { tried, depth } = top(stack);
  return tried === DIRECTIONS.length || dug.length > depth + 1;
}

/** Mistakes that students make: each is the machine with one part replaced. */
export const GENERATOR_BUGS = [
  {
    id: 'keeps-the-wall',
    title: 'Leaves the wall between',
    machine: generatorMachine.provide({ actions: { openWall: assign(step(jumpOverWall)) } }),
  },
  {
    id: 'one-way-only',
    title: 'Stops at the first dead end',
    machine: generatorMachine.provide({
      guards: {
        stuck: ({ context }) => givesUp(context),
        stuckAtStart: ({ context }) => !context.stack?.below && givesUp(context),
      },
    }),
  },
  {
    id: 'no-shuffle',
    title: 'Never shuffles',
    machine: generatorMachine.provide({
      actions: { shuffle: assign(step((draft) => takeOrder(draft, DIRECTIONS))) },
    }),
  },
  {
    id: 'no-west-walls',
    title: 'Leaves out the west quads',
    machine: generatorMachine.provide({ guards: { westBare: () => false } }),
  },
] as const;
