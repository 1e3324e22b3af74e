import type { LayoutOptions } from 'elkjs/lib/elk-api.js';
import { InputError } from '../../../machines/kit/input-error.ts';
import { withCommas } from '../../../machines/kit/words.ts';

const MOST_ARROWS = 1000;

/** From the neatest to the quickest. The first two take about a minute at three times their most. */
const METHODS = [
  { mostArrows: 50, placement: 'NETWORK_SIMPLEX', cycles: 'DEPTH_FIRST', tries: 7 },
  // Breadth first still puts the initial state on top, and makes fewer layers for an arrow to cross.
  { mostArrows: 400, placement: 'LINEAR_SEGMENTS', cycles: 'BFS_NODE_ORDER', tries: 1 },
  { mostArrows: MOST_ARROWS, placement: 'LINEAR_SEGMENTS', cycles: 'GREEDY', tries: 1 },
];

/** ELK's options for a statechart with so many arrows. */
export function layoutMethod(arrows: number): LayoutOptions {
  const method = METHODS.find(({ mostArrows }) => arrows <= mostArrows);
  if (!method)
    throw new InputError(
      `this statechart has ${withCommas(arrows)} arrows, and the most that can be drawn is ${withCommas(MOST_ARROWS)}`,
      'export it as Mermaid or PlantUML text, or move a transition that many states share to their parent',
    );
  return {
    'elk.spacing.nodeNode': '24',
    'elk.spacing.edgeLabel': '4',
    'elk.spacing.edgeEdge': '14',
    'elk.spacing.nodeSelfLoop': '22',
    'elk.layered.spacing.nodeNodeBetweenLayers': '14',
    'elk.layered.spacing.edgeNodeBetweenLayers': '14',
    'elk.layered.nodePlacement.strategy': method.placement,
    'elk.layered.cycleBreaking.strategy': method.cycles,
    'elk.layered.thoroughness': String(method.tries),
  };
}
