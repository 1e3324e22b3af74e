import { withCommas } from '../../../machines/kit/words.ts';
import type { Memory, Thing } from '../../trace/memory.ts';
import { fanOf } from './edges.ts';
import { childrenIn } from './forest.ts';
import type { Forest } from './forest.ts';
import type { Linkage } from './linkage.ts';
import type { Net, NetLink, NetNode } from './net.ts';
import { fieldSpot, firstSpots, thingAt } from './spots.ts';

const MOST_EDGES = 200;
const MOST_FIELDS = 64;

/** The nodes of interest and the starts of walks, and then those nearest to them. */
function chosenIn(
  memory: Memory,
  linkage: Linkage,
  forest: Forest,
  wanted: readonly number[],
  most: number,
): Set<number> {
  const { ids, numbers, parents, starts } = forest;
  if (ids.length <= most) return new Set(ids.keys());
  const childrenOf = childrenIn(memory, linkage);
  const chosen = new Set([...wanted.slice(0, most), ...starts]);
  for (const number of chosen) {
    const children = childrenOf(ids[number] ?? 0);
    for (const next of [parents[number], ...children.map((id) => numbers.get(id))])
      if (chosen.size < most && next !== undefined && next >= 0) chosen.add(next);
  }
  return chosen;
}

interface Fold {
  readonly key: string;
  count: number;
  isShort: boolean;
}

/** By number, the fold that hides each node: one for each side of a shown node, or for all its children. */
function foldsIn(
  { ids, parents, frontier }: Forest,
  linkage: Linkage,
  chosen: Set<number>,
): (Fold | undefined)[] {
  const folds = new Array<Fold | undefined>(ids.length);
  const isShown = new Uint8Array(ids.length);
  for (const number of chosen) isShown[number] = 1;
  const made = new Map<string, Fold>();
  for (let number = 0; number < ids.length; number += 1) {
    if (isShown[number]) continue;
    const parent = parents[number] ?? 0;
    let fold = folds[parent];
    if (!fold) {
      const key = `more ${ids[parent]} ${linkage.form === 'binary' ? ids[number] : ''}`;
      fold = made.get(key) ?? { key, count: 0, isShort: false };
      made.set(key, fold);
    }
    fold.count += 1;
    folds[number] = fold;
  }
  for (const number of frontier) {
    const fold = folds[number];
    if (fold) fold.isShort = true;
  }
  return folds;
}

/** At most about `most` nodes of a forest, around those in `wanted`, with a fold for each stretch between. */
export function linkedNet(
  memory: Memory,
  linkage: Linkage,
  forest: Forest,
  wanted: readonly number[],
  most: number,
): Net {
  const { ids: all, numbers, parents, frontier } = forest;
  const { form, fields, fans, back } = linkage;
  const interests = wanted.flatMap((id) => numbers.get(id) ?? []);
  const chosen = chosenIn(memory, linkage, forest, interests, most);
  // A graph has no stretches, and says under its name how much is left out.
  const folds = form === 'graph' ? [] : foldsIn(forest, linkage, chosen);
  // A fold takes a node's place, so it is no use for one.
  for (let number = 0; number < folds.length; number += 1) {
    if (folds[number]?.count !== 1 || folds[number]?.isShort) continue;
    chosen.add(number);
    folds[number] = undefined;
  }
  const keyAt = (number = -1): string | undefined =>
    chosen.has(number) ? String(all[number]) : folds[number]?.key;
  const [nodes, links]: [NetNode[], NetLink[]] = [[], []];
  const seen = new Set<Fold>();
  const link = (one: Omit<NetLink, 'to'>, target: Thing): void => {
    const number = numbers.get(target.id) ?? -1;
    const [to, fold] = [keyAt(number), folds[number]];
    if (to === undefined || (fold && !one.isBack && one.spot?.part !== 'fields' && seen.has(fold)))
      return;
    links.push({ ...one, to, label: fold ? undefined : one.label });
    if (!fold || seen.has(fold)) return;
    seen.add(fold);
    nodes.push({
      key: to,
      data: [],
      text: `${withCommas(fold.count)}${fold.isShort ? '+' : ''} more`,
    });
  };
  const isRoot = (number: number): number => Number(parents[number] === -1);
  const inOrder = [...chosen].sort((one, other) =>
    form === 'graph'
      ? (all[one] ?? 0) - (all[other] ?? 0)
      : isRoot(other) - isRoot(one) || one - other,
  );
  for (const number of inOrder) {
    const thing = memory.things.get(all[number] ?? 0) as Thing;
    const [from, absorbed] = [String(thing.id), new Set<unknown>()];
    const node = { key: from, thing, data: firstSpots(memory, thing, MOST_FIELDS) };
    nodes.push(node);
    for (const [index, field] of [...fields, ...(back === undefined ? [] : [back])].entries()) {
      const spot = fieldSpot(thing, field);
      const target = thingAt(memory, spot?.cell.value);
      const isBack = field === back;
      const side = form === 'binary' && !isBack ? 2 * index - 1 : undefined;
      const label =
        (form === 'tree' || form === 'graph') && fields.length > 1 && !isBack ? field : undefined;
      const before = links.length;
      if (target) link({ from, spot, side, isBack, label }, target);
      if (links.length > before || (typeof spot?.cell.value === 'object' && !target))
        absorbed.add(field);
    }
    for (const fan of fans) {
      const edges = fanOf(memory, thing, fan, MOST_EDGES);
      if (!edges) continue;
      absorbed.add(fan);
      for (const { to, ...edge } of edges) link({ from, ...edge }, to);
    }
    node.data = node.data.filter(({ key }) => !absorbed.has(key));
    const above = folds[parents[number] ?? -1];
    if (above) links.push({ from: above.key, to: from });
  }
  const known = new Set(nodes.map(({ key }) => key));
  return {
    key: linkage.key,
    form,
    linkage,
    nodes,
    links: links.filter(({ from }) => known.has(from)),
    count: all.length,
    isCountShort: frontier.length > 0,
  };
}
