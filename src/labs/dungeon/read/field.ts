import { InputError } from '../../../../machines/kit/input-error.ts';
import { nearest } from '../../../../machines/kit/nearest.ts';
import { listed, quoted, withCommas } from '../../../../machines/kit/words.ts';
import { membersIn } from '../../../text/lenient-json.ts';
import type { Json } from '../../../text/lenient-json.ts';

const MAX_TEXT = 2000;
const MAX_NUMBER = 1_000_000;
/** A null among these is a value that got lost, and a default would hide that. */
const NUMBER_FIELDS = /^(gold|weight|price)/i;

/** A value in a world file, which knows what to call itself and where it stands in an error. */
export class Field {
  private readonly json: Json;
  private readonly label: string;

  constructor(json: Json, label: string) {
    this.json = json;
    this.label = label;
  }

  get isText(): boolean {
    return typeof this.json.value === 'string';
  }

  fail(problem: string, mend: string): never {
    throw new InputError(problem, mend, this.json.place);
  }

  text(longest = MAX_TEXT): string {
    const { value } = this.json;
    if (typeof value !== 'string') this.fail(`${this.label} must be text`, 'put it in quotes');
    if (value.length > longest)
      this.fail(`${this.label} is too long`, `keep it to ${withCommas(longest)} characters`);
    return value.trim();
  }

  /** A number from 0 up, with at most `decimals` places. It may be in quotes. */
  number(decimals: number): number {
    const { value } = this.json;
    const isQuoted = typeof value === 'string' && /^\d{1,9}(\.\d{1,9})?$/.test(value.trim());
    const number = typeof value === 'number' || isQuoted ? Number(value) : NaN;
    if (number >= 0 && number <= MAX_NUMBER && Number(number.toFixed(decimals)) === number)
      return Math.abs(number);
    const kind = decimals ? `a number with at most ${decimals} decimals` : 'a whole number';
    this.fail(`${this.label} must be ${kind}`, `give one from 0 to ${withCommas(MAX_NUMBER)}`);
  }

  flag(): boolean {
    const { value } = this.json;
    if (typeof value === 'boolean') return value;
    this.fail(`${this.label} must be true or false`, 'write it without quotes');
  }

  /** `each` is what to call an entry: "an item". */
  list(each: string): Field[] {
    const { value } = this.json;
    if (!Array.isArray(value)) this.fail(`${this.label} must be a list`, 'write it as [ … ]');
    return value.map((json) => new Field(json, each));
  }

  /** An object's names and values, less the texts, lists and exits that are null. */
  entries(): [name: Field, value: Field][] {
    const members = membersIn(this.json);
    if (!members) this.fail(`${this.label} must be an object`, 'write it as { "name": value, … }');
    return members
      .filter(({ name, json }) => json.value !== null || NUMBER_FIELDS.test(name))
      .map(({ name, place, json }) => [
        new Field({ place, value: name }, "a field's name"),
        new Field(json, quoted(name)),
      ]);
  }

  /** An object's fields, in any letter case. A stray one is an error: it is most often a typo. */
  fields<Name extends string>(...names: Name[]): Partial<Record<Name, Field>> {
    const fields: Partial<Record<Name, Field>> = {};
    for (const [key, value] of this.entries()) {
      const written = key.text();
      const plain = written.toLowerCase().replace(/[\s_-]/g, '');
      const name = names.find((one) => one.toLowerCase() === plain);
      if (!name) key.unknown(`${this.label} has no field ${quoted(written)}`, names);
      else if (fields[name]) key.fail(`${quoted(written)} is given twice`, 'remove one of them');
      else fields[name] = value;
    }
    return fields;
  }

  missing(name: string): never {
    this.fail(`${this.label} needs "${name}"`, 'add that field');
  }

  /** Fails on a text that is none of the choices, and offers the nearest. */
  unknown(problem: string, choices: readonly string[], otherwise = 'add it'): never {
    const meant = nearest(this.text(), choices);
    if (meant !== undefined) this.fail(problem, `did you mean ${quoted(meant)}?`);
    const some =
      choices.length > 10 ? [...choices.slice(0, 8).map(quoted), 'another'] : choices.map(quoted);
    this.fail(problem, some.length > 0 ? `use ${listed(some, 'or')}` : otherwise);
  }
}
