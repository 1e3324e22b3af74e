import { InputError } from '../../../../machines/kit/input-error.ts';
import { quoted } from '../../../../machines/kit/words.ts';
import { membersIn, parseLenientJson } from '../../../text/lenient-json.ts';
import type { Json, Member } from '../../../text/lenient-json.ts';
import { EQUIPMENT, fieldNamed, keyOf, noteIgnored } from './entry.ts';
import type { Entry, Notes } from './entry.ts';

const SHAPE = 'write { "party1": [{ "name", "hp", "strength", "dexterity" }], "party2": [...] }';

export function jsonEntries(text: string, notes: Notes): Entry[] {
  const root = parseLenientJson(text);
  const parties = new Map<1 | 2, Json>();
  for (const { name: key, json } of membersOf(root, 'the file')) {
    const party = ([1, 2] as const).find((number) => keyOf(key) === `party${number}`);
    if (party && parties.has(party)) throw fault(json, `${quoted(key)} comes twice`, 'keep one');
    if (party) parties.set(party, json);
    else if (/^party\d+$/.test(keyOf(key)))
      throw fault(json, `there is a ${quoted(key)}`, 'keep only party1 and party2');
    else noteIgnored(notes, 'key', key);
  }
  return ([1, 2] as const).flatMap((party) => {
    const list = parties.get(party);
    if (!list) throw fault(root, `there is no party${party}`, SHAPE);
    if (!Array.isArray(list.value)) throw fault(list, `party${party} is not a list`, SHAPE);
    return list.value.map((json, index) => {
      const entry: Entry = { party, place: json.place, cells: {} };
      fill(entry, json, `fighter ${index + 1} of party ${party}`, notes);
      return entry;
    });
  });
}

function fill(entry: Entry, object: Json, who: string, notes: Notes, nested = false): void {
  for (const { name: key, json } of membersOf(object, nested ? `the equipment of ${who}` : who)) {
    const [field, text] = [fieldNamed(key), textOf(json)];
    if (field && entry.cells[field]) throw fault(json, `${who} has ${field} twice`, 'keep one');
    if (field && text === undefined)
      throw fault(
        json,
        `the ${field} of ${who} is not a plain value`,
        'give a number, true, false or text in quotes',
      );
    if (field) entry.cells[field] = { text: text ?? '', place: json.place };
    else if (nested || keyOf(key).replace(EQUIPMENT, '') !== '') noteIgnored(notes, 'key', key);
    else if (text !== '') fill(entry, json, who, notes, true);
  }
}

function membersOf(json: Json, what: string): Member[] {
  const members = membersIn(json);
  if (!members) throw fault(json, `${what} is not an object in { }`, SHAPE);
  return members;
}

const textOf = ({ value }: Json): string | undefined =>
  value === null ? '' : typeof value === 'object' ? undefined : String(value);

const fault = ({ place }: Json, problem: string, mend: string): InputError =>
  new InputError(problem, mend, place);
