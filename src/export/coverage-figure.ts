import { listed } from '../../machines/kit/words.ts';
import type { Figure } from '../diagrams/drawing/figure.ts';
import type { Theme } from '../diagrams/drawing/theme.ts';
import { statechartFigure } from '../diagrams/statechart/figure.ts';
import { layOutChart } from '../diagrams/statechart/layout.ts';
import { chartOf, statesIn } from '../diagrams/statechart/model.ts';
import type { Coverage } from '../spec/coverage.ts';

/** A statechart with all that the scenarios reached lit. Its description names what they missed. */
export async function coverageFigure(
  { lab, machine, reached }: Coverage,
  theme: Theme,
): Promise<Figure> {
  const chart = chartOf(machine);
  const all = statesIn(chart.root);
  const transitions = [
    ...all.flatMap(({ internal }) => internal),
    ...chart.edges.flatMap(({ labels }) => labels),
  ];
  // A state that is left at once, by an eventless transition, is never active at a step.
  const passed = chart.edges
    .filter(({ labels }) => labels.some(({ key }) => reached.transitions.includes(key)))
    .flatMap(({ from, to }) => [from, to]);
  const position = { ...reached, states: [...new Set([...reached.states, ...passed])] };
  const states = all.slice(1);
  const missedStates = states
    .filter(({ key }) => !position.states.includes(key))
    .map(({ name }) => name);
  const missedTransitions = transitions
    .filter(({ key }) => !reached.transitions.includes(key))
    .map(({ text }) => text);
  const missed = [...missedStates, ...missedTransitions];
  const rest = missed.length > 0 ? ` Not reached: ${listed(missed)}.` : '';
  const share = (all: readonly unknown[], left: readonly string[]): string =>
    `${all.length - left.length} of ${all.length}`;
  const reach = `${share(states, missedStates)} states and ${share(transitions, missedTransitions)} transitions`;
  const figure = statechartFigure(chart, await layOutChart(chart), { position, step: 0, theme });
  return {
    ...figure,
    focus: undefined,
    scales: [0.3, 1.3],
    title: `${lab.id} (${machine.id})`,
    description: `${reach} reached.${rest}`,
  };
}
