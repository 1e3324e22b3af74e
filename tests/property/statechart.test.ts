import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import type { AnyStateMachine } from 'xstate';
import { edgeId, layOutChart } from '../../src/diagrams/statechart/layout.ts';
import { chartOf } from '../../src/diagrams/statechart/model.ts';
import { ringMachine } from '../support/statecharts.ts';

interface Config {
  id: string;
  type?: 'parallel';
  initial?: string;
  states?: Record<string, Config>;
  on: Record<string, string>;
}

/** A tree of states, each under an earlier one, with transitions between any two. */
function machineOf(nodes: [parent: number, isParallel: boolean][], moves: [number, number][]) {
  const states: Config[] = [{ id: 's0', on: {} }];
  for (const [parent, isParallel] of nodes) {
    const [above, id] = [states[parent % states.length], `s${states.length}`];
    if (!above.states) Object.assign(above, isParallel ? { type: 'parallel' } : { initial: id });
    states.push(((above.states ??= {})[id] = { id, on: {} }));
  }
  moves.forEach(([from, to], index) => {
    states[from % states.length].on[`E${index}`] = `#s${to % states.length}`;
  });
  return createMachine(states[0]);
}

const anyNode = fc.tuple(fc.nat(99), fc.boolean());
const anyMove = fc.tuple(fc.nat(99), fc.nat(99));

async function expectEveryArrow(machine: AnyStateMachine) {
  const chart = chartOf(machine);
  const layout = await layOutChart(chart);
  for (const index of chart.edges.keys()) {
    const { points, label } = layout.routeOf(edgeId(index));
    expect(points.length).toBeGreaterThan(1);
    expect(label?.width).toBeGreaterThan(0);
  }
}

test.each([
  { states: [0, 10], transitions: [1, 10], numRuns: 60 },
  { states: [20, 30], transitions: [70, 80], numRuns: 5 },
  { states: [100, 100], transitions: [300, 300], numRuns: 1 },
])(
  'every transition of any nested or parallel machine of $states states gets an arrow and a label',
  async ({ states, transitions, numRuns }) => {
    const nodes = fc.array(anyNode, { minLength: states[0], maxLength: states[1] });
    const moves = fc.array(anyMove, { minLength: transitions[0], maxLength: transitions[1] });
    await fc.assert(
      fc.asyncProperty(nodes, moves, (...parts) => expectEveryArrow(machineOf(...parts))),
      { seed: 7, numRuns },
    );
  },
);

test.each([100, 200])('a ring of %i states that all lead back to the first is drawn', (count) =>
  expectEveryArrow(ringMachine(count)),
);
