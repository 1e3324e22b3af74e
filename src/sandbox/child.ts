/** A program outside the sandbox, spoken to in lines. */
export interface Child {
  send(line: string): void;
  /** Its next line, or `undefined` once it has ended well. Any other end, and silence, throw an `InputError`. */
  line(): Promise<string | undefined>;
  /** Until the next line is sent, it may be silent, and does not keep the command from ending. */
  rest(): void;
  stop(): void;
}

/** Starts the program. `input` is all that it gets to read, for one that is not spoken to. */
export type Launch = (input?: string) => Child;
