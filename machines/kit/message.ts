/** An argument or a result, ready to show: a number, or text such as `true` or `"north"`. */
export type Value = number | string;

/** A participant in UML's notation: `name:Class` for an object, a bare name for a person. */
export type Lifeline = string;

export interface Call {
  readonly kind: 'call';
  readonly to: Lifeline;
  readonly operation: string;
  readonly values: readonly Value[];
  /** Set where the sender is not the receiver of the enclosing call. */
  readonly from: Lifeline | undefined;
  /** An asynchronous message: the sender does not wait, and no reply is drawn. */
  readonly signal: boolean;
  /** Set where the call makes its receiver. */
  readonly creates?: boolean;
  readonly definition?: Definition;
}

/** The code that a recorded call runs. It tells a parent's method from an heir's, and one overload from another. */
export interface Definition {
  readonly owner: string;
  readonly parameters: readonly string[];
}

/** The start of one of UML's combined fragments. It nests like a call, and an `End` closes it. */
export interface Fragment {
  readonly kind: 'fragment';
  readonly operator: 'loop' | 'alt' | 'opt';
  readonly guard: string;
}

/** The innermost open call returns, or the innermost open fragment closes. */
export interface End {
  readonly kind: 'end';
  readonly value: Value | undefined;
  /** Set where `value` is an exception. */
  readonly isThrown?: boolean;
}

export type Message = Call | Fragment | End;

/** What happened in one step. Whatever starts in a step comes before whatever ends in it. */
export interface Note {
  /** The id of a line in the lab's listing. */
  line: string | undefined;
  /** One plain sentence for the room. */
  caption: string | undefined;
  readonly messages: Message[];
}

export function parseLifeline(lifeline: Lifeline): { name: string; className?: string } {
  const colon = lifeline.lastIndexOf(':');
  if (colon < 0) return { name: lifeline };
  return { name: lifeline.slice(0, colon), className: lifeline.slice(colon + 1) };
}
