import { textWidth, wrapped } from '../drawing/font.ts';
import { packed } from '../drawing/packed.ts';
import type { Chart, ChartState, TransitionLabel } from './model.ts';

/** UML's `event [guard] / action`, broken before the guard or the action where that is enough. */
export function linesOf({ key, text }: TransitionLabel, width: number): TransitionLabel[] {
  const clauses = packed(text.split(/ (?=\[|\/ )/), ' ', width);
  const lines = clauses.flatMap((line) => wrapped(line, width, textWidth));
  return lines.map((line) => ({ key, text: line }));
}

/** A state with each of its lines, and its children's, replaced by any number of lines. */
export function rewritten(
  state: ChartState,
  rewrite: (label: TransitionLabel) => TransitionLabel[],
): ChartState {
  return {
    ...state,
    behaviours: state.behaviours
      .flatMap((text) => rewrite({ key: '', text }))
      .map(({ text }) => text),
    internal: state.internal.flatMap(rewrite),
    children: state.children.map((child) => rewritten(child, rewrite)),
  };
}

export function narrowed({ root, edges }: Chart, width: number): Chart {
  const rewrite = (label: TransitionLabel): TransitionLabel[] => linesOf(label, width);
  return {
    root: rewritten(root, rewrite),
    edges: edges.map((edge) => ({ ...edge, labels: edge.labels.flatMap(rewrite) })),
  };
}

/** Only the states' names and the arrows. */
export function unlabelled({ root, edges }: Chart): Chart {
  return { root: rewritten(root, () => []), edges, isUnlabelled: true };
}
