const HALF = 2 ** 24;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const INCREMENT = 0xb;

/** The generator that java.util.Random documents. Its 48 bits are two halves, which doubles hold exactly. */
export class JavaRandom {
  private high: number;
  private low: number;

  /** `seed` is a Java `int`. */
  constructor(seed: number) {
    this.high = ((seed >> 24) & (HALF - 1)) ^ MULTIPLIER_HIGH;
    this.low = (seed & (HALF - 1)) ^ MULTIPLIER_LOW;
  }

  nextInt(bound: number): number {
    const isPowerOfTwo = (bound & -bound) === bound;
    if (isPowerOfTwo) return Math.floor((bound * this.next31Bits()) / 2 ** 31);
    for (;;) {
      const bits = this.next31Bits();
      const value = bits % bound;
      // The last, incomplete run of `bound` numbers would favour the small ones.
      if (bits - value + bound <= 2 ** 31) return value;
    }
  }

  private next31Bits(): number {
    const low = this.low * MULTIPLIER_LOW + INCREMENT;
    const carry = Math.floor(low / HALF);
    this.high = (this.high * MULTIPLIER_LOW + this.low * MULTIPLIER_HIGH + carry) & (HALF - 1);
    this.low = low - carry * HALF;
    return (this.high << 7) | (this.low >> 17);
  }
}
