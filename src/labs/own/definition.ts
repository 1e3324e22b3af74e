// The types of the package's main export. Teachers' labs depend on them: add, but never change or remove.
import type { AnyEventObject, AnyStateMachine, ContextFrom, InputFrom, StateValue } from 'xstate';

/** Where a machine stands at one step. */
export interface LabState<Machine extends AnyStateMachine> {
  readonly state: StateValue;
  readonly context: ContextFrom<Machine>;
}

/** A colour that follows the theme, or a fixed one such as `#3b82f6`. */
type Colour =
  'paper' | 'panel' | 'ink' | 'muted' | 'accent' | 'lit' | 'good' | 'bad' | `#${string}`;

type Outline =
  | { kind: 'rect'; x: number; y: number; width: number; height: number; radius?: number }
  | { kind: 'circle'; x: number; y: number; radius: number }
  | { kind: 'path'; d: string }
  | { kind: 'text'; x: number; y: number; text: string; size?: number };

/** A part of a board, in pixels from the top left. A circle and a text are centred on their point. */
export type Shape = Readonly<Outline & { fill?: Colour; stroke?: Colour }>;

export interface Board {
  readonly width: number;
  readonly height: number;
  /** Later shapes cover earlier ones. */
  readonly shapes: readonly Shape[];
  /** The board in words, for a screen reader. */
  readonly description?: string;
}

/** What a Gherkin step works with. `state` and `context` are those at the scenario's cursor. */
export interface Scenario<Machine extends AnyStateMachine> extends LabState<Machine> {
  /** Sends a line, as `--send` does, or an event. */
  send(this: void, event: string | AnyEventObject): void;
  /** Fails the step unless the two are equal as JSON. `what` starts the failure's sentence. */
  expect(this: void, what: string, actual: unknown, expected: unknown): void;
}

export interface LabStep<Machine extends AnyStateMachine> {
  readonly keyword: 'Given' | 'When' | 'Then';
  /** A Cucumber expression. */
  readonly pattern: string;
  /** A line that matches it, for the list of steps. */
  readonly example?: string;
  /** Gets the pattern's values. Throws to fail. */
  run(scenario: Scenario<Machine>, ...values: never[]): void | Promise<void>;
}

export interface LabDefinition<Machine extends AnyStateMachine> {
  readonly machine: Machine;
  readonly title?: string;
  /** Inputs for the machine, as JSON values, by title. The first is the built-in example. */
  readonly examples?: Readonly<Record<string, InputFrom<Machine>>>;
  /** The line that each button sends, by its label. Without these, each event has a button. */
  readonly buttons?: Readonly<Record<string, string>>;
  /** Classes for the class diagram. Calls of their methods are steps. */
  readonly classes?: readonly (abstract new (...values: never[]) => object)[];
  readonly steps?: readonly LabStep<Machine>[];
  board?(now: LabState<Machine>): Board;
  /** The sentence for a step in which the machine took an event or a transition; `undefined` for the usual one. */
  caption?(
    now: LabState<Machine> & { readonly event: AnyEventObject; readonly before: LabState<Machine> },
  ): string | undefined;
}
