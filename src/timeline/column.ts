const CHUNK_BITS = 11;
const CHUNK = 1 << CHUNK_BITS;

interface Chunk {
  readonly base: number;
  readonly offsets: Uint8Array | Uint16Array | Int32Array;
}

/**
 * A growing list of 32-bit integers. Neighbours in a run are close in value, so each full chunk
 * is kept as offsets from its least value, in the narrowest array that holds them.
 */
export class Column {
  length = 0;
  private readonly chunks: Chunk[] = [];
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
    if ((this.length & (CHUNK - 1)) === 0) this.chunks.push(narrowed(this.filling));
  }

  at(index: number): number {
    const chunk = this.chunks[index >>> CHUNK_BITS];
    const slot = index & (CHUNK - 1);
    return chunk ? chunk.base + (chunk.offsets[slot] ?? 0) : (this.filling[slot] ?? 0);
  }

  set(index: number, value: number): void {
    const slot = index & (CHUNK - 1);
    let chunk = this.chunks[index >>> CHUNK_BITS];
    if (!chunk) return void (this.filling[slot] = value);
    if (!(chunk.offsets instanceof Int32Array)) {
      const { base, offsets } = chunk;
      chunk = { base, offsets: new Int32Array(offsets) };
      this.chunks[index >>> CHUNK_BITS] = chunk;
    }
    chunk.offsets[slot] = value - chunk.base;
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

function narrowed(values: Int32Array): Chunk {
  let least = values[0] ?? 0;
  let greatest = least;
  for (let slot = 1; slot < CHUNK; slot += 1) {
    const value = values[slot] ?? 0;
    if (value < least) least = value;
    else if (value > greatest) greatest = value;
  }
  if (greatest - least > 0xffff) return { base: 0, offsets: values.slice() };
  const offsets = greatest - least > 0xff ? new Uint16Array(CHUNK) : new Uint8Array(CHUNK);
  for (let slot = 0; slot < CHUNK; slot += 1) offsets[slot] = (values[slot] ?? 0) - least;
  return { base: least, offsets };
}
