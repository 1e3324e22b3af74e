const WORD = 32;

/**
 * A fixed number of 32-bit integers. Most of a run's are close to their neighbours or rise steadily,
 * so each is kept as its height above a straight line, in as few bits as the highest needs.
 */
export class PackedIntegers {
  private readonly length: number;
  private readonly slope: number;
  private readonly base: number;
  private readonly bits: number;
  private readonly mask: number;
  private readonly words: Int32Array;

  constructor(values: Int32Array, leastBits = 1) {
    const { length } = values;
    const slope = ((values[length - 1] ?? 0) - (values[0] ?? 0)) / length;
    let [least, greatest] = [Infinity, -Infinity];
    for (let slot = 0; slot < length; slot += 1) {
      const rest = (values[slot] ?? 0) - Math.floor(slope * slot);
      if (rest < least) least = rest;
      if (rest > greatest) greatest = rest;
    }
    this.length = length;
    this.slope = slope;
    this.base = least | 0;
    // Sums wrap round, so a whole word holds any height.
    this.bits = Math.max(leastBits, WORD - Math.clz32(Math.min(greatest - least, 2 ** WORD - 1)));
    this.mask = (2 ** this.bits - 1) | 0;
    this.words = new Int32Array(Math.ceil((length * this.bits) / WORD) + 1);
    for (let slot = 0; slot < length; slot += 1)
      this.flip(slot, (values[slot] ?? 0) - this.lineAt(slot));
  }

  at(slot: number): number {
    return (this.lineAt(slot) + this.heightAt(slot)) | 0;
  }

  /** Changes a value in place if it fits. If not, gives a copy in which every value fits. */
  set(slot: number, value: number): PackedIntegers {
    const height = (value - this.lineAt(slot)) | 0;
    if ((height & this.mask) !== height) {
      const values = new Int32Array(this.length).map((_, at) => this.at(at));
      return new PackedIntegers(values, WORD).set(slot, value);
    }
    this.flip(slot, height ^ this.heightAt(slot));
    return this;
  }

  private lineAt(slot: number): number {
    return this.base + Math.floor(this.slope * slot);
  }

  // A height may lie across two words. JavaScript cannot shift by 32, so the second takes two shifts.

  private heightAt(slot: number): number {
    const { words } = this;
    const word = (slot * this.bits) >>> 5;
    const shift = (slot * this.bits) % WORD;
    const low = (words[word] ?? 0) >>> shift;
    const high = ((words[word + 1] ?? 0) << 1) << (WORD - 1 - shift);
    return (low | high) & this.mask;
  }

  private flip(slot: number, ones: number): void {
    const { words } = this;
    const word = (slot * this.bits) >>> 5;
    const shift = (slot * this.bits) % WORD;
    words[word] = (words[word] ?? 0) ^ (ones << shift);
    words[word + 1] = (words[word + 1] ?? 0) ^ ((ones >>> 1) >>> (WORD - 1 - shift));
  }
}
