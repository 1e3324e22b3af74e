const NOTHING = /^(null|undefined|None)$/;
/** These hold one object at most. Any other type with a class in its brackets is a collection. */
const WRAPPER =
  /^(?:\w+\.)*(?:(Optional|WeakRef|WeakReference|AtomicReference)|Readonly|Partial|Promise|Union)[<[](.*)[>\]]$/;
/** These name a class, and hold none of its objects. */
const HOLDS_NONE =
  /=>|\b(Callable|Class|[tT]ype|Comparator|(Bi|To[A-Z]\w+)?(Function|Consumer|Predicate)|Supplier|(Unary|Binary)Operator)[<[]/;

/** The words of a type, without the text that it quotes. */
export function namesIn(type: string): string[] {
  return [...new Set(type.replace(/(["'`]).*?\1/g, '').match(/[\p{L}\p{M}\p{N}_$]+/gu))];
}

/** Splits at a sign, but not inside brackets. */
export function splitAt(sign: string, type: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const letter of type.match(/=>|./gsu) ?? []) {
    if ('<[({'.includes(letter)) depth += 1;
    else if ('>])}'.includes(letter)) depth -= 1;
    if (letter === sign && depth === 0) parts.push('');
    else parts[parts.length - 1] += letter;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** How many objects of the class `name` an attribute of this type holds. A function's type holds none. */
export function multiplicityIn(type: string, name: string): '1' | '0..1' | '*' | undefined {
  if (HOLDS_NONE.test(type)) return undefined;
  const choices = splitAt('|', type.replace(/^\?/, 'null | '));
  const counts = choices.map((choice) => {
    if (!namesIn(choice).includes(name)) return undefined;
    const [, mayBeEmpty, inner] = WRAPPER.exec(choice) ?? [];
    if (inner)
      return multiplicityIn([...splitAt(',', inner), mayBeEmpty ? 'null' : ''].join('|'), name);
    const head = /^(?:[^<[({]*\.)?([^<[({.]+)(<.*>|\[.+\])?$/.exec(choice)?.[1];
    return head === name && !choice.endsWith('[]') ? '1' : '*';
  });
  if (counts.includes('*')) return '*';
  if (!counts.some(Boolean)) return undefined;
  return counts.every((count) => count === '1') ? '1' : '0..1';
}

export const isNothing = (type: string): boolean => NOTHING.test(type);
