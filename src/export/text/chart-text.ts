import { statesIn } from '../../diagrams/statechart/model.ts';
import type { Chart, ChartState } from '../../diagrams/statechart/model.ts';
import type { Notation } from './notation.ts';

const HISTORY_LETTERS = { shallow: 'H', deep: 'H*' };

export function chartText({ root, edges }: Chart, notation: Notation): string {
  const states = statesIn(root);
  const id = (key: string): string => `s${states.findIndex((state) => state.key === key)}`;
  const label = (labels: readonly { text: string }[]): string =>
    labels.map(({ text }) => notation.escape(text) || '-').join(notation.lineBreak);
  // PlantUML lets no arrow cross its own dividers, so the regions of a parallel state are named as such.
  const inside = ({ children, initial, type }: ChartState): string[] => [
    ...children.flatMap((child) => describe(child, type === 'parallel')),
    ...(initial === undefined ? [] : [`[*] --> ${id(initial)}`]),
    ...children.filter((child) => child.type === 'final').map(({ key }) => `${id(key)} --> [*]`),
  ];
  const describe = (state: ChartState, isRegion: boolean): string[] => {
    const { key, name, history, children } = state;
    if (history)
      return [`state "${HISTORY_LETTERS[history]}" as ${id(key)}${notation.history[history]}`];
    const head = `state "${notation.escape(isRegion ? `${name} (in parallel)` : name) || '-'}" as ${id(key)}`;
    return children.length === 0
      ? [head]
      : [`${head} {`, ...inside(state).map((line) => `  ${line}`), '}'];
  };
  const moves = [
    ...edges,
    ...states
      .filter(({ internal }) => internal.length > 0)
      .map(({ key, internal }) => ({ from: key, to: key, labels: internal })),
  ];
  const showsRoot =
    root.children.length === 0 ||
    moves.some(({ from, to }) => from === root.key || to === root.key);
  return notation.wrap('statechart', [
    ...(showsRoot ? describe(root, false) : inside(root)),
    ...moves.map(({ from, to, labels }) => `${id(from)} --> ${id(to)} : ${label(labels)}`),
  ]);
}
