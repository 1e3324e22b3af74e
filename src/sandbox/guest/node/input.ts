import type { Recorder } from '../recorder.ts';

/** Takes lines as they come: standard input's stream, or a readline interface on it. */
export interface Listener {
  /** Whether the program is ready for a line, as somebody at a keyboard would wait for it to be. */
  isReady(): boolean;
  hear(line: string): void;
  end(): void;
}

/** Standard input: the lines that were typed, and then its end or a wait for more. */
export class Input {
  readonly listeners = new Set<Listener>();
  private readonly recorder: Recorder;
  private readonly lines: readonly string[];
  private readonly isEnded: boolean;
  private taken = 0;

  constructor(recorder: Recorder, lines: readonly string[], isEnded: boolean) {
    this.recorder = recorder;
    this.lines = lines;
    this.isEnded = isEnded;
  }

  /** The next line, or `undefined` at the end. If more may yet be typed, the run stops here to wait. */
  read(): string | undefined {
    const line = this.lines[this.taken];
    if (line === undefined && !this.isEnded) this.recorder.stack.end({ status: 'waiting' });
    if (line === undefined) return undefined;
    this.taken += 1;
    this.recorder.print('input', `${line}\n`);
    return line;
  }

  readAll(): string {
    let text = '';
    for (let line = this.read(); line !== undefined; line = this.read()) text += `${line}\n`;
    return text;
  }

  /**
   * Gives the listeners a line or the end, and says whether it did. With `isIdle`, the program has
   * nothing else to do.
   */
  deliver(isIdle: boolean): boolean {
    const listeners = [...this.listeners];
    const hasLine = this.taken < this.lines.length;
    if (!listeners.some((one) => isIdle || (hasLine && one.isReady()))) return false;
    const line = this.read();
    if (line === undefined) this.listeners.clear();
    for (const listener of listeners)
      if (line === undefined) listener.end();
      else listener.hear(line);
    return true;
  }
}
