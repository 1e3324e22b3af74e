import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { stateKey, transitionKey, transitionsOf } from '../../timeline/transition-key.ts';
import { behavioursOf, labelOf } from './wording.ts';

export interface TransitionLabel {
  readonly key: string;
  /** UML's `event [guard] / action`. */
  readonly text: string;
}

export interface ChartState {
  /** Its path from the root; the root's own is empty. */
  readonly key: string;
  readonly name: string;
  readonly type: AnyStateNode['type'];
  readonly initial: string | undefined;
  /** Set for a history state. */
  readonly history: 'shallow' | 'deep' | undefined;
  /** UML's `entry / action`, `do / actor` and `exit / action`. */
  readonly behaviours: readonly string[];
  /** Transitions that stay in the state, which UML writes inside it. */
  readonly internal: readonly TransitionLabel[];
  readonly children: readonly ChartState[];
}

/** All the transitions from one state to another share an arrow, with a label each. */
export interface ChartEdge {
  readonly from: string;
  readonly to: string;
  readonly labels: TransitionLabel[];
}

export interface Chart {
  readonly root: ChartState;
  readonly edges: readonly ChartEdge[];
  /** Set where the arrows are drawn without their labels. */
  readonly isUnlabelled?: boolean;
}

const charts = new WeakMap<AnyStateMachine, Chart>();

/** Reads the statechart from the machine itself. A machine always gives the same object. */
export function chartOf(machine: AnyStateMachine): Chart {
  const chart = charts.get(machine) ?? readChart(machine);
  charts.set(machine, chart);
  return chart;
}

function readChart(machine: AnyStateMachine): Chart {
  const edges: ChartEdge[] = [];
  const read = (state: AnyStateNode): ChartState => {
    const internal: TransitionLabel[] = [];
    const transitions = transitionsOf(state);
    for (const transition of transitions) {
      const label = { key: transitionKey(transition), text: labelOf(transition, transitions) };
      if (!transition.target?.length) internal.push(label);
      for (const target of transition.target ?? []) {
        const [from, to] = [stateKey(state), stateKey(target)];
        const edge = edges.find((other) => other.from === from && other.to === to);
        if (edge) edge.labels.push(label);
        else edges.push({ from, to, labels: [label] });
      }
    }
    const initial = state.type === 'compound' ? state.initial.target[0] : undefined;
    const children = Object.values<AnyStateNode>(state.states).map(read);
    return {
      key: stateKey(state),
      name: state.key,
      type: state.type,
      initial: initial && stateKey(initial),
      history: state.type === 'history' ? state.history || 'shallow' : undefined,
      behaviours: behavioursOf(state),
      internal,
      children,
    };
  };
  return { root: read(machine.root), edges };
}

export function regionsIn(root: ChartState): ChartState[] {
  return statesIn(root).flatMap((state) => (state.type === 'parallel' ? state.children : []));
}

export function statesIn(state: ChartState): ChartState[] {
  return [state, ...state.children.flatMap(statesIn)];
}
