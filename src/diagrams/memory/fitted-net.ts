import type { Thing } from '../../trace/memory.ts';
import type { Setting } from './card.ts';
import { forestOf } from './forest.ts';
import type { Linkage } from './linkage.ts';
import { linkedNet } from './linked-net.ts';
import type { Net } from './net.ts';
import { capacityOf } from './net-block.ts';
import { naturalSeats } from './seats.ts';

const LEAST_NODES = 7;
const MOST_SHARED = 4;

/** As much of a linked structure as fits the room. */
export function fittedNet(
  judged: Linkage,
  seeds: Thing[],
  wanted: number[],
  setting: Setting,
): Net {
  const { memory } = setting;
  const forest = forestOf(memory, judged, seeds);
  // A large graph looks like a tree from close by, until a walk meets the same nodes again.
  const isGraph =
    judged.form === 'tree' && judged.back === undefined && forest.shared > MOST_SHARED;
  const linkage: Linkage = isGraph
    ? { ...judged, form: 'graph', key: `graph of ${judged.key}` }
    : judged;
  const { columns, rows } = capacityOf(
    linkedNet(memory, linkage, forest, wanted, LEAST_NODES),
    setting,
  );
  const share = { list: 0.7, binary: 0.6, tree: 0.6, graph: 0.7 }[linkage.form];
  const count = forest.ids.length;
  let most = Math.max(LEAST_NODES, Math.floor(columns * rows * share));
  if (count > 2 * most) most = Math.max(LEAST_NODES, Math.floor(most * 0.6));
  for (;;) {
    const net = linkedNet(memory, linkage, forest, wanted, most);
    if (most <= LEAST_NODES || net.form === 'list' || net.form === 'graph') return net;
    const seats = [...naturalSeats(net, columns).values()];
    if (seats.every(({ column, row }) => column < columns - 0.5 && row < rows)) return net;
    most = Math.max(LEAST_NODES, Math.floor(Math.min(most, count) * 0.8));
  }
}
