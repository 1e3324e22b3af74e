/** An immutable priority queue (a leftist heap). A change shares all but one short path. */
export type Heap<Item> = {
  readonly first: Item;
  readonly left: Heap<Item>;
  readonly right: Heap<Item>;
  readonly rank: number;
} | null;

type Before<Item> = (one: Item, other: Item) => boolean;

function merge<Item>(one: Heap<Item>, other: Heap<Item>, before: Before<Item>): Heap<Item> {
  if (!one || !other) return one ?? other;
  const [upper, lower] = before(other.first, one.first) ? [other, one] : [one, other];
  const merged = merge(upper.right, lower, before);
  const [left, right] =
    (upper.left?.rank ?? 0) >= (merged?.rank ?? 0) ? [upper.left, merged] : [merged, upper.left];
  return { first: upper.first, left, right, rank: (right?.rank ?? 0) + 1 };
}

export function insert<Item>(heap: Heap<Item>, item: Item, before: Before<Item>): Heap<Item> {
  return merge(heap, { first: item, left: null, right: null, rank: 1 }, before);
}

export function withoutFirst<Item>(heap: Heap<Item>, before: Before<Item>): Heap<Item> {
  return heap && merge(heap.left, heap.right, before);
}
