import { assign, setup } from 'xstate';
import { revise } from '../kit/notebook.ts';
import { top } from '../kit/stack.ts';
import { DIRECTIONS, MazeDataGenerator } from './classes/maze-data-generator.ts';
import { display, fillWithWalls, startMesh } from './constructor-steps.ts';
import * as dig from './dig-steps.ts';
import * as mesh from './mesh-steps.ts';
import type { Plan } from './plan.ts';
import { newSite } from './site.ts';
import type { Site } from './site.ts';

const copy = (context: Site): Site => ({ ...context });

export function step(change: (draft: Site) => void): (given: { context: Site }) => Site {
  return ({ context }) => revise(context, copy, change);
}

/**
 * Digs a maze depth first, then builds its mesh. The stack of `dig` calls is in the context, and
 * the guards of `trying` and `walling` are the code's `if`s, in order.
 */
export const generatorMachine = setup({
  types: {
    context: {} as Site,
    input: {} as Plan & { seed: number },
    events: {} as { type: 'STEP' },
  },
  guards: {
    stuck: ({ context }) => top(context.stack).tried === DIRECTIONS.length,
    outside: ({ context }) =>
      !new MazeDataGenerator(context).isInside(...dig.ahead(context).square),
    path: ({ context }) => !new MazeDataGenerator(context).isWall(...dig.ahead(context).square),
    stuckAtStart: ({ context: { stack } }) =>
      !stack?.below && top(stack).tried === DIRECTIONS.length,
    loopWanted: ({ context }) => context.loopsMade < context.loops,
    squareLeft: ({ context }) => mesh.nextOpenSquare(context) !== undefined,
    northBare: ({ context }) => mesh.needsWall(context, 'N'),
    southBare: ({ context }) => mesh.needsWall(context, 'S'),
    eastBare: ({ context }) => mesh.needsWall(context, 'E'),
    westBare: ({ context }) => mesh.needsWall(context, 'W'),
  },
  actions: {
    fillWithWalls: assign(step(fillWithWalls)),
    digAtStart: assign(step(dig.digAtStart)),
    shuffle: assign(step(dig.shuffle)),
    skipOutside: assign(step(dig.skipOutside)),
    skipPath: assign(step(dig.skipPath)),
    openWall: assign(step(dig.openWall)),
    digOn: assign(step(dig.digOn)),
    backUp: assign(step(dig.backUp)),
    makeLoop: assign(step(dig.makeLoop)),
    startMesh: assign(step(startMesh)),
    startSquare: assign(step(mesh.startSquare)),
    addFloor: assign(step(mesh.addFloor)),
    addCeiling: assign(step(mesh.addCeiling)),
    addNorth: assign(step((draft) => mesh.addWall(draft, 'N'))),
    addSouth: assign(step((draft) => mesh.addWall(draft, 'S'))),
    addEast: assign(step((draft) => mesh.addWall(draft, 'E'))),
    addWest: assign(step((draft) => mesh.addWall(draft, 'W'))),
    finishSquare: assign(step(mesh.finishSquare)),
    display: assign(step(display)),
  },
}).createMachine({
  id: 'generate',
  context: ({ input }) => newSite(input),
  initial: 'ready',
  states: {
    ready: { on: { STEP: { target: 'digging', actions: 'fillWithWalls' } } },
    digging: {
      initial: 'solid',
      states: {
        solid: { on: { STEP: { target: 'entered', actions: 'digAtStart' } } },
        entered: { on: { STEP: { target: 'trying', actions: 'shuffle' } } },
        trying: {
          on: {
            STEP: [
              { guard: 'stuckAtStart', target: 'looping', actions: 'backUp' },
              { guard: 'stuck', actions: 'backUp' },
              { guard: 'outside', actions: 'skipOutside' },
              { guard: 'path', actions: 'skipPath' },
              { target: 'tunnelling', actions: 'openWall' },
            ],
          },
        },
        tunnelling: { on: { STEP: { target: 'entered', actions: 'digOn' } } },
        looping: {
          on: {
            STEP: [
              { guard: 'loopWanted', actions: 'makeLoop' },
              { target: '#generate.meshing', actions: 'startMesh' },
            ],
          },
        },
      },
    },
    meshing: {
      initial: 'scanning',
      states: {
        scanning: {
          on: {
            STEP: [
              { guard: 'squareLeft', target: 'flooring', actions: 'startSquare' },
              { target: '#generate.generated', actions: 'display' },
            ],
          },
        },
        flooring: { on: { STEP: { target: 'roofing', actions: 'addFloor' } } },
        roofing: { on: { STEP: { target: 'walling', actions: 'addCeiling' } } },
        walling: {
          on: {
            STEP: [
              { guard: 'northBare', actions: 'addNorth' },
              { guard: 'southBare', actions: 'addSouth' },
              { guard: 'eastBare', actions: 'addEast' },
              { guard: 'westBare', actions: 'addWest' },
              { target: 'scanning', actions: 'finishSquare' },
            ],
          },
        },
      },
    },
    generated: { type: 'final' },
  },
});
