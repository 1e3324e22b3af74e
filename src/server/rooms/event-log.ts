/** Roughly what an event costs besides its text: here, and in the state of its room's kind. */
const OVERHEAD_BYTES = 400;

interface Entry {
  readonly index: number;
  readonly text: string;
  readonly seat: number | undefined;
}

/** A room's events in their one order, ready to send. */
export class EventLog {
  bytes = 0;
  private count = 0;
  private readonly entries = new Map<string | number, Entry>();

  add(body: unknown, key: string | undefined, seat: number | undefined): string {
    const index = ++this.count;
    const text = JSON.stringify({ type: 'event', index, body });
    const replaced = key === undefined ? undefined : this.entries.get(key);
    if (key !== undefined && replaced) {
      this.entries.delete(key);
      this.bytes -= replaced.text.length + OVERHEAD_BYTES;
    }
    this.entries.set(key ?? index, { index, text, seat });
    this.bytes += text.length + OVERHEAD_BYTES;
    return text;
  }

  countAfter(seen: number): number {
    return Math.max(0, Math.min(this.entries.size, this.count - seen));
  }

  *after(seen: number, reader: number): Generator<string> {
    for (const { index, text, seat = reader } of this.entries.values())
      if (index > seen && seat === reader) yield text;
  }
}
