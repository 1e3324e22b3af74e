import { textWidth, wrapped } from '../drawing/font.ts';
import type { Chart, ChartState, TransitionLabel } from './model.ts';

/** UML's `event [guard] / action`, broken before the guard or the action where that is enough. */
export function linesOf({ key, text }: TransitionLabel, width: number): TransitionLabel[] {
  const lines: string[] = [];
  for (const clause of text.split(/ (?=\[|\/ )/)) {
    const longer = `${lines.at(-1)} ${clause}`;
    if (lines.length > 0 && textWidth(longer) <= width) lines.splice(-1, 1, longer);
    else lines.push(...wrapped(clause, width, textWidth));
  }
  return lines.map((line) => ({ key, text: line }));
}

/** The same states and arrows, with each label and behaviour replaced by any number of lines. */
export function relabelled(
  { root, edges }: Chart,
  rewrite: (label: TransitionLabel) => TransitionLabel[],
): Chart {
  const stateOf = (state: ChartState): ChartState => ({
    ...state,
    behaviours: state.behaviours
      .flatMap((text) => rewrite({ key: '', text }))
      .map(({ text }) => text),
    internal: state.internal.flatMap(rewrite),
    children: state.children.map(stateOf),
  });
  return {
    root: stateOf(root),
    edges: edges.map((edge) => ({ ...edge, labels: edge.labels.flatMap(rewrite) })),
  };
}

export const narrowed = (chart: Chart, width: number): Chart =>
  relabelled(chart, (label) => linesOf(label, width));
