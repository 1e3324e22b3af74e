const remembered = new WeakMap<object, Map<string, Promise<unknown>>>();

/** Layouts take up to seconds, and a report shows a diagram many times, so each is made once. */
export function once<Result>(
  model: object,
  name: string,
  make: () => Promise<Result>,
): Promise<Result> {
  const known = remembered.get(model) ?? new Map<string, Promise<unknown>>();
  const result = (known.get(name) as Promise<Result> | undefined) ?? make();
  remembered.set(model, known.set(name, result));
  // A failure may pass, as when ELK could not be fetched.
  result.catch(() => known.delete(name));
  return result;
}
