import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { edgeId, layOutChart } from '../../src/diagrams/statechart/layout.ts';
import { chartOf } from '../../src/diagrams/statechart/model.ts';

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

test('every transition of any nested or parallel machine gets an arrow and a label', async () => {
  const nodes = fc.array(fc.tuple(fc.nat(99), fc.boolean()), { maxLength: 10 });
  const moves = fc.array(fc.tuple(fc.nat(99), fc.nat(99)), { minLength: 1, maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(nodes, moves, async (...parts) => {
      const chart = chartOf(machineOf(...parts));
      const layout = await layOutChart(chart);
      for (const index of chart.edges.keys()) {
        const { points, label } = layout.routeOf(edgeId(index));
        expect(points.length).toBeGreaterThan(1);
        expect(label?.width).toBeGreaterThan(0);
      }
    }),
    { seed: 7, numRuns: 60 },
  );
});
