import type { ElkExtendedEdge, ElkNode, ElkShape } from 'elkjs/lib/elk-api.js';
import type { Box, Point } from './shape.ts';

export interface Route {
  readonly points: readonly Point[];
  readonly label: Box | undefined;
}

export interface GraphLayout {
  readonly width: number;
  readonly height: number;
  boxOf(id: string): Box;
  routeOf(id: string): Route;
}

/** Lays a graph out with ELK, in the figure's own coordinates. ELK is large, so it loads late. */
export async function layOutGraph(graph: ElkNode): Promise<GraphLayout> {
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  const layoutOptions = {
    'elk.algorithm': 'layered',
    'elk.direction': 'DOWN',
    'elk.edgeRouting': 'ORTHOGONAL',
    'elk.json.shapeCoords': 'ROOT',
    'elk.json.edgeCoords': 'ROOT',
    'elk.padding': '[top=16,left=16,bottom=16,right=16]',
    ...graph.layoutOptions,
  };
  const placed = await new Elk().layout({ ...graph, layoutOptions });

  const nodes = new Map<string, ElkNode>();
  const edges = new Map<string, ElkExtendedEdge>();
  for (const pending: ElkNode[] = [placed]; pending.length > 0;) {
    const node = pending.pop() as ElkNode;
    nodes.set(node.id, node);
    for (const edge of node.edges ?? []) edges.set(edge.id, edge);
    pending.push(...(node.children ?? []));
  }
  return {
    width: Math.ceil(placed.width ?? 0),
    height: Math.ceil(placed.height ?? 0),
    boxOf: (id) => boxOf(nodes.get(id) ?? {}),
    routeOf(id) {
      const edge = edges.get(id);
      const points = (edge?.sections ?? []).flatMap((section) => [
        section.startPoint,
        ...(section.bendPoints ?? []),
        section.endPoint,
      ]);
      return { points, label: edge?.labels?.[0] && boxOf(edge.labels[0]) };
    },
  };
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Box {
  return { x, y, width, height };
}
