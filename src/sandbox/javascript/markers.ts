import type { AnyNode } from 'acorn';
import { ancestor } from 'acorn-walk';
import type { Marker } from '../../trace/trace.ts';
import { nameOf, ownPath, unwrapped } from './syntax.ts';
import type { Owner } from './variables.ts';

/** `grid[r]` as `grid`, `*`; `this.items` as `this`, `items`. */
function pathOf(expression: AnyNode): string[] | undefined {
  const node = unwrapped(expression);
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'ThisExpression') return ['this'];
  if (node.type !== 'MemberExpression') return undefined;
  const base = pathOf(node.object);
  return base && [...base, node.computed ? '*' : (nameOf(node.property) ?? '')];
}

/** The variables that a position is worked out from, as `low` and `high` are in `(low + high) >> 1`. */
function positionsIn(expression: AnyNode, isDivided = false): string[][] {
  const node = unwrapped(expression);
  if (node.type === 'UpdateExpression') return positionsIn(node.argument);
  if (node.type === 'CallExpression')
    return pathOf(node.callee)?.[0] === 'Math'
      ? node.arguments.flatMap((one) => positionsIn(one))
      : [];
  if (node.type === 'BinaryExpression') {
    // In `row * width + column`, `row` is no position in the list.
    if (node.operator === '*') return [];
    if (node.operator !== '+' && node.operator !== '-') return positionsIn(node.left, true);
    const left = positionsIn(node.left, isDivided);
    // Nor is `up` in `row - up`, which is a distance.
    const isOffset = !isDivided && left.length > 0 && !!pathOf(node.right);
    return isOffset ? left : [...left, ...positionsIn(node.right, isDivided)];
  }
  const path = pathOf(node);
  return path && !path.includes('*') && path.at(-1) !== 'length' ? [path] : [];
}

/** Which variables each function, and the top-level code, uses as positions in which lists. */
export function markersIn(program: AnyNode): (owner: Owner) => Marker[] {
  const direct = new Map<AnyNode | undefined, Marker[]>();
  const flows = new Map<AnyNode | undefined, [to: string, from: string[]][]>();
  const add = <Item>(all: Map<AnyNode | undefined, Item[]>, path: AnyNode[], items: Item[]): void =>
    void all.set(ownPath(path)[0], [...(all.get(ownPath(path)[0]) ?? []), ...items]);
  const flow = (to: AnyNode, from: AnyNode | null | undefined, path: AnyNode[]): void => {
    const name = pathOf(to)?.join();
    const sources = name && from ? positionsIn(from) : [];
    add(
      flows,
      path,
      sources.map((source): [string, string[]] => [name ?? '', source]),
    );
  };
  ancestor(program, {
    MemberExpression(node, _, path) {
      const list = node.computed && pathOf(node.object);
      const indexes = list ? positionsIn(node.property) : [];
      add(
        direct,
        path,
        indexes.map((index) => ({ list: list || [], index })),
      );
    },
    VariableDeclarator: (node, _, path) => flow(node.id, node.init, path),
    AssignmentExpression(node, _, path) {
      if (node.operator === '=') flow(node.left, node.right, path);
    },
  });
  return (owner) => {
    const markers = new Map((direct.get(owner) ?? []).map((one) => [JSON.stringify(one), one]));
    for (const { list, index } of markers.values())
      for (const [to, from] of flows.get(owner) ?? [])
        if (to === index.join())
          markers.set(JSON.stringify({ list, index: from }), { list, index: from });
    return [...markers.values()];
  };
}
