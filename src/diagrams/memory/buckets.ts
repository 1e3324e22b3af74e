import type { Thing } from '../../trace/memory.ts';
import type { Setting } from './card.ts';
import { foldedSpots, windowOf } from './folding.ts';
import type { Linkage } from './linkage.ts';
import { LINE, ROW } from './measures.ts';
import type { Recogniser } from './recognise.ts';
import { isSpot, thingAt } from './spots.ts';
import type { Gap, Spot } from './spots.ts';

const LEAST_BUCKETS = 3;
const MOST_FIELDS = 4;
/** Longer lists are better drawn on their own, where they fold. */
const LONGEST_CHAIN = 40;
const USUAL_PITCH = 128;
/** A node under its name, and a lane for arrows. */
export const BUCKET_HEIGHT = ROW + 2 * LINE;

/** An array of separate linked lists, as in a hash table. */
export interface Buckets {
  readonly thing: Thing;
  readonly shown: readonly (Spot | Gap)[];
  /** For each of `shown`, its nodes. One that is drawn elsewhere ends the chain. */
  readonly chains: readonly (readonly (Thing | Gap)[])[];
  /** With those that are folded away. */
  readonly nodes: readonly Thing[];
  /** Unknown while every bucket is empty. */
  readonly linkage: Linkage | undefined;
}

export const isNode = (one: Thing | Gap): one is Thing => 'id' in one;

/** A long chain folds around the nodes in `wanted`. */
export function bucketsOf(
  thing: Thing,
  { memory, room, marks, reserve }: Setting,
  recogniser: Recogniser,
  claimed: ReadonlySet<number>,
  wanted: readonly number[],
): Buckets | undefined {
  if (thing.type.kind !== 'list' || thing.items.size < LEAST_BUCKETS) return undefined;
  const isEver = (what: string, isSo: boolean): boolean =>
    reserve(`${what} ${thing.id}`, Number(isSo)) > 0;
  const keys = marks.of(thing.id).map(({ key }) => key);
  const most = Math.max(8, Math.floor(room.height / BUCKET_HEIGHT));
  const shown = foldedSpots(memory, thing, most, keys);
  const heads = shown.map((one) => (isSpot(one) ? thingAt(memory, one.cell.value) : undefined));
  const linkages = heads.flatMap((head) => (head ? [recogniser.linkage(head)] : []));
  const [linkage] = linkages;
  const isSingly = linkage?.form === 'list' && linkage.back === undefined;
  if (linkages.some((one) => !isSingly || one?.key !== linkage.key)) return undefined;
  const seen = new Set<Thing>();
  let isTangled = false;
  const chains = heads.map((head) => {
    const chain: Thing[] = [];
    for (let node = head; node && !claimed.has(node.id) && !isTangled;) {
      isTangled = seen.has(node) || node.fields.size > MOST_FIELDS || chain.length > LONGEST_CHAIN;
      seen.add(node);
      chain.push(node);
      node = thingAt(memory, node.fields.get(linkage?.fields[0] ?? '')?.value);
    }
    return chain;
  });
  if (isEver('tangled', isTangled) || !isEver('buckets', isSingly)) return undefined;
  const folded = (chain: Thing[]): (Thing | Gap)[] => {
    const places = wanted.map((id) => chain.findIndex((node) => node.id === id));
    const columns = Math.max(3, Math.floor((room.width - 2 * ROW) / USUAL_PITCH));
    return windowOf(
      chain.length,
      columns,
      places.filter((place) => place >= 0),
    ).map((one) => (typeof one === 'number' ? (chain[one] as Thing) : one));
  };
  return { thing, shown, chains: chains.map(folded), nodes: [...seen], linkage };
}
