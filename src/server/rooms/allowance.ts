/** A token bucket: it allows a burst, and then so much a second. */
export class Allowance {
  private readonly rate: { readonly perSecond: number; readonly burst: number };
  private left: number;
  private filledAt = performance.now();

  constructor(rate: Allowance['rate']) {
    this.rate = rate;
    this.left = rate.burst;
  }

  take(amount = 1): boolean {
    const now = performance.now();
    const earned = ((now - this.filledAt) / 1000) * this.rate.perSecond;
    this.left = Math.min(this.rate.burst, this.left + earned);
    this.filledAt = now;
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }
}
