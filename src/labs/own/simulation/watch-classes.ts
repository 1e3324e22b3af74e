/** Runs a method of one of the teacher's classes, and notes it. */
export type CallWatcher = (
  target: object,
  operation: string,
  values: readonly unknown[],
  run: () => unknown,
) => unknown;

type Method = (this: object, ...values: unknown[]) => unknown;

let watcher: CallWatcher | undefined;
const originals = new WeakMap<object, Method>();

/** Makes the methods of a class report to whoever is `watching`. */
export function watchClass({ prototype }: { prototype: object }): void {
  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (name === 'constructor' || typeof member.value !== 'function') continue;
    const method = member.value as Method;
    if (originals.has(method)) continue;
    const value: Method = function (...values) {
      const run = (): unknown => method.apply(this, values);
      return watcher ? watcher(this, name, values, run) : run();
    };
    originals.set(value, method);
    Object.defineProperty(prototype, name, { ...member, value });
  }
}

/** A method's text as the teacher wrote it. */
export function sourceOf(method: object): string {
  return Function.prototype.toString.call(originals.get(method) ?? method);
}

export function watching<Result>(inner: CallWatcher, action: () => Result): Result {
  const outer = watcher;
  watcher = inner;
  try {
    return action();
  } finally {
    watcher = outer;
  }
}
