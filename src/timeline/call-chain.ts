import { Column } from './column.ts';

export const NO_CALL = -1;

/**
 * Links each call to the one drawn above it when finished calls are folded: its elder sibling,
 * or else its parent. Skip pointers (Myers, 1983) search any such chain in logarithmic time.
 */
export class CallChain {
  private readonly back = new Column();
  private readonly skip = new Column();
  private readonly lengths = new Column();

  add(previous: number): void {
    const call = this.back.length;
    const far = this.skipOf(previous);
    const evenlySpaced =
      this.lengthOf(previous) - this.lengthOf(far) ===
      this.lengthOf(far) - this.lengthOf(this.skipOf(far));
    this.back.push(call - previous);
    this.skip.push(call - (evenlySpaced ? this.skipOf(far) : previous));
    this.lengths.push(this.lengthOf(previous) + 1);
  }

  previousOf(call: number): number {
    return call - this.back.at(call);
  }

  /** The nearest call at or above `call` whose `key` is at most `limit`. Keys fall up a chain. */
  find(call: number, key: Column, limit: number): number {
    let found = call;
    while (found !== NO_CALL && key.at(found) > limit) {
      const far = this.skipOf(found);
      found = far !== NO_CALL && key.at(far) > limit ? far : this.previousOf(found);
    }
    return found;
  }

  private skipOf(call: number): number {
    return call === NO_CALL ? NO_CALL : call - this.skip.at(call);
  }

  private lengthOf(call: number): number {
    return call === NO_CALL ? 0 : this.lengths.at(call);
  }
}
