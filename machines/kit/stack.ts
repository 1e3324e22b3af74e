/**
 * An immutable stack. Pushing shares everything below, so every step of a run can keep its own
 * stack without a copy. `null` is the empty stack.
 */
export type Stack<Item> = { readonly top: Item; readonly below: Stack<Item> } | null;

export function push<Item>(stack: Stack<Item>, item: Item): Stack<Item> {
  return { top: item, below: stack };
}

export function pop<Item>(stack: Stack<Item>): Stack<Item> {
  return stack?.below ?? null;
}

export function top<Item>(stack: Stack<Item>): Item {
  if (!stack) throw new Error('The stack is empty: guard the transition that reads its top.');
  return stack.top;
}

export function* fromTop<Item>(stack: Stack<Item>): Generator<Item> {
  for (let rest = stack; rest; rest = rest.below) yield rest.top;
}
