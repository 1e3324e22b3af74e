import { PackedIntegers } from './packed-integers.ts';

const CHUNK_BITS = 11;
const CHUNK = 1 << CHUNK_BITS;

/** A growing list of 32-bit integers, of which each full chunk is packed. */
export class Column {
  length = 0;
  private readonly chunks: PackedIntegers[] = [];
  /** It starts small, since a report holds thousands of short runs. */
  private filling = new Int32Array(16);

  push(value: number): void {
    if (this.length === this.filling.length && this.length < CHUNK) {
      const roomier = new Int32Array(this.length * 2);
      roomier.set(this.filling);
      this.filling = roomier;
    }
    this.filling[this.length & (CHUNK - 1)] = value;
    this.length += 1;
    if ((this.length & (CHUNK - 1)) === 0) this.chunks.push(new PackedIntegers(this.filling));
  }

  at(index: number): number {
    const chunk = this.chunks[index >>> CHUNK_BITS];
    const slot = index & (CHUNK - 1);
    return chunk ? chunk.at(slot) : (this.filling[slot] ?? 0);
  }

  set(index: number, value: number): void {
    const slot = index & (CHUNK - 1);
    const chunk = this.chunks[index >>> CHUNK_BITS];
    if (chunk) this.chunks[index >>> CHUNK_BITS] = chunk.set(slot, value);
    else this.filling[slot] = value;
  }

  /** How many values are at most `value`, in a column that never decreases. */
  countUpTo(value: number): number {
    let [low, high] = [0, this.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.at(middle) <= value) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
