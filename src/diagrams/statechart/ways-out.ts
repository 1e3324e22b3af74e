import type { ChartPosition } from '../../timeline/step-source.ts';
import { statesIn } from './model.ts';
import type { Chart, ChartEdge, ChartState, TransitionLabel } from './model.ts';

export const isWithin = (key: string, outer: string): boolean =>
  outer === '' || `${key}.`.startsWith(`${outer}.`);

export function isTaken(
  labels: readonly TransitionLabel[],
  { transitions }: ChartPosition,
): boolean {
  return labels.some(({ key }) => transitions.includes(key));
}

export function activeLeaves({ root }: Chart, { states }: ChartPosition): ChartState[] {
  return statesIn(root).filter(
    ({ key, children }) => children.length === 0 && states.includes(key),
  );
}

/** The state to keep in sight: of several active ones, that of the region that moved. */
export function subjectOf(chart: Chart, position: ChartPosition): ChartState | undefined {
  const leaves = activeLeaves(chart, position);
  const reached = chart.edges.filter(({ labels }) => isTaken(labels, position)).map(({ to }) => to);
  const stayed = statesIn(chart.root).filter(({ internal }) => isTaken(internal, position));
  const moved = [...reached, ...stayed.map(({ key }) => key)];
  return leaves.findLast(({ key }) => moved.some((outer) => isWithin(key, outer))) ?? leaves.at(-1);
}

/** A state's own arrows, then those of the states that hold it. */
export function waysOut({ edges }: Chart, { key }: ChartState): ChartEdge[] {
  return edges
    .filter(({ from }) => isWithin(key, from))
    .sort((one, other) => other.from.length - one.from.length);
}

/** The arrow by which this step came to a state. */
export function wayIn(
  { edges }: Chart,
  { key }: ChartState,
  position: ChartPosition,
): ChartEdge | undefined {
  const taken = edges.filter(({ labels }) => isTaken(labels, position));
  return taken.findLast(({ to }) => isWithin(key, to)) ?? taken.at(-1);
}
