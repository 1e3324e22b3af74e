import { isReference, isSame } from '../../trace/memory.ts';
import type { Datum, Memory, Thing } from '../../trace/memory.ts';
import { Unjudged } from './tested.ts';

/** What a recorder writes for a long text, or in place of a long list's items. */
const CUT = /… \(\d+ \w+\)$|not recorded$/;

const textIn = (value: Datum): string =>
  typeof value === 'object' && value && 'text' in value ? value.text : '';

/** A number, however its language spells it: `2`, or `2.0`. */
export function numberIn(value: Datum): number | undefined {
  if (typeof value === 'number') return value;
  const text = textIn(value);
  return /^-?\d[\d.]*(e[-+]?\d+)?$/i.test(text) ? Number(text) : undefined;
}

/**
 * Compares two values by what they hold, as the trace has it, so that no `equals` of the program's
 * has a say. Any two lists may be equal, as may two sets or two maps; objects must be of one class.
 */
export function isSameValue(memory: Memory, first: Datum, second: Datum): boolean {
  /** The pairs that are being compared, or were found equal. A cycle comes back to one. */
  const assumed = new Set<string>();
  const same = (one: Datum | undefined, other: Datum | undefined): boolean => {
    if (one === undefined || other === undefined) return false;
    if (!isReference(one) || !isReference(other)) return isSamePrimitive(one, other);
    const pair = `${one.ref} ${other.ref}`;
    if (one.ref === other.ref || assumed.has(pair)) return true;
    const [left, right] = [memory.things.get(one.ref), memory.things.get(other.ref)];
    assumed.add(pair);
    const isEqual = !!left && !!right && sameThing(left, right);
    if (!isEqual) assumed.delete(pair);
    return isEqual;
  };
  const sameThing = (left: Thing, right: Thing): boolean => {
    const { kind, name } = left.type;
    if (kind !== right.type.kind || kind === 'function') return false;
    const parts = ['fields', 'items', 'entries'] as const;
    if (parts.some((part) => left[part].size !== right[part].size)) return false;
    if (kind === 'object' && name !== right.type.name) return false;
    if (kind === 'object' && name !== 'Object' && left.fields.size === 0)
      throw new Unjudged(
        `nothing is recorded of what a ${name} holds; compare them in the code, and expect true`,
      );
    return (
      left.items.every(({ value }, index) => same(value, right.items.get(index)?.value)) &&
      left.fields.every(({ value }, field) => same(value, right.fields.get(field)?.value)) &&
      left.entries.every(({ key, value }, id) => {
        const twin = right.entries.get(id) ?? right.entries.find((entry) => same(key, entry.key));
        return same(value, twin?.value);
      })
    );
  };
  return same(first, second);
}

function isSamePrimitive(one: Datum, other: Datum): boolean {
  if (!isSame(one, other)) {
    const number = numberIn(one);
    // Whole numbers that are too large for a double differ in their digits alone.
    return number !== undefined && Math.abs(number) < 2 ** 53 && number === numberIn(other);
  }
  if (!CUT.test(textIn(one))) return true;
  throw new Unjudged('so long a value is not recorded whole; compare in the code, and expect true');
}
