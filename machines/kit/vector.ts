const BITS = 4;
const MASK = (1 << BITS) - 1;

type Branch = readonly unknown[];

/**
 * An immutable array, which may have holes. It is a trie: a change copies one short path and
 * shares the rest, so it costs much the same with ten items or a million.
 */
export class Vector<Item> {
  static readonly EMPTY = new Vector<never>([], 0, 0);

  readonly length: number;
  private readonly root: Branch;
  private readonly shift: number;

  private constructor(root: Branch, shift: number, length: number) {
    this.root = root;
    this.shift = shift;
    this.length = length;
  }

  get(index: number): Item | undefined {
    if (index < 0 || index >= this.length) return undefined;
    let branch: Branch | undefined = this.root;
    for (let shift = this.shift; shift > 0 && branch; shift -= BITS) {
      branch = branch[(index >>> shift) & MASK] as Branch | undefined;
    }
    return branch?.[index & MASK] as Item | undefined;
  }

  with(index: number, item: Item): Vector<Item> {
    let { root, shift } = this;
    for (; index >>> shift > MASK; shift += BITS) root = [root];
    return new Vector(replace(root, shift, index, item), shift, Math.max(this.length, index + 1));
  }

  append(item: Item): Vector<Item> {
    return this.with(this.length, item);
  }

  toArray(): Item[] {
    return Array.from({ length: this.length }, (_, index) => this.get(index) as Item);
  }
}

function replace(branch: Branch | undefined, shift: number, index: number, item: unknown): Branch {
  const copy = branch ? branch.slice() : new Array<unknown>(MASK + 1);
  const slot = (index >>> shift) & MASK;
  copy[slot] =
    shift === 0 ? item : replace(copy[slot] as Branch | undefined, shift - BITS, index, item);
  return copy;
}
