type Walk = Generator<unknown, unknown, unknown>;

/** What each method does with its callback's answer. To return an array is to stop, with that result. */
const WALKS: Readonly<
  Record<
    string,
    {
      each(answer: unknown, item: unknown, index: number, made: unknown[]): [unknown] | undefined;
      end(made: unknown[]): unknown;
    }
  >
> = {
  forEach: { each: () => undefined, end: () => undefined },
  some: { each: (answer) => (answer ? [true] : undefined), end: () => false },
  every: { each: (answer) => (answer ? undefined : [false]), end: () => true },
  find: { each: (answer, item) => (answer ? [item] : undefined), end: () => undefined },
  findIndex: { each: (answer, _, index) => (answer ? [index] : undefined), end: () => -1 },
  map: { each: (answer, _, index, made) => void (made[index] = answer), end: (made) => made },
  filter: {
    each: (answer, item, _, made) => void (answer && made.push(item)),
    end: (made) => made,
  },
};

const NAMES = new Map(
  Object.keys(WALKS).map((name) => [
    (Array.prototype as unknown as Record<string, unknown>)[name],
    name,
  ]),
);

/**
 * An array's `forEach`, `some` and the like, as a generator that yields when a call of the callback has only `begun`.
 * QuickJS's own would fill its stack after a hundred levels of recursion through them.
 */
export function walkOf(
  method: unknown,
  items: unknown,
  call: (...values: unknown[]) => unknown,
  begun: unknown,
): Walk | undefined {
  const name = NAMES.get(method) ?? '';
  const walk = WALKS[name];
  if (!walk || !Array.isArray(items) || items.constructor !== Array) return undefined;
  return (function* (): Walk {
    const { length } = items;
    const made: unknown[] = name === 'map' ? new Array<unknown>(length) : [];
    for (let index = 0; index < length; index += 1) {
      if (!(index in items) && !name.startsWith('find')) continue;
      const item: unknown = items[index];
      const given = call(item, index, items);
      const stop = walk.each(given === begun ? yield begun : given, item, index, made);
      if (stop) return stop[0];
    }
    return walk.end(made);
  })();
}
