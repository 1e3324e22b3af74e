import type { AnyStateMachine } from 'xstate';
import type { Listing, ListingLine } from '../../../machines/kit/listing.ts';
import { chartOf } from '../../diagrams/statechart/model.ts';
import type { ChartState } from '../../diagrams/statechart/model.ts';

/** The machine as an outline, with a line for each transition. */
export function listingOf(machine: AnyStateMachine, name: string): Listing {
  const { root, edges } = chartOf(machine);
  const outline = (state: ChartState, indent: string): ListingLine[] => {
    const kind = ['parallel', 'final', 'history'].includes(state.type) ? `${state.type} ` : '';
    const leaving = edges
      .filter(({ from }) => from === state.key)
      .flatMap(({ to, labels }) =>
        labels.map(({ key, text }) => ({ key, text: `${text || 'always'} → ${to}` })),
      );
    const transitions = [...state.internal, ...leaving].sort((one, other) =>
      one.key.localeCompare(other.key, 'en', { numeric: true }),
    );
    return [
      { text: state === root ? `${kind}machine ${name}` : `${indent}${kind}state ${state.name}` },
      ...state.behaviours.map((text) => ({ text: `${indent}  ${text}` })),
      ...transitions.map(({ key, text }) => ({ id: key, text: `${indent}  ${text || 'always'}` })),
      ...state.children.flatMap((child) => outline(child, `${indent}  `)),
    ];
  };
  return { Machine: outline(root, '') };
}
