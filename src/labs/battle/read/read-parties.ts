import { MAX_PARTY_SIZE } from '../../../../machines/battle/limits.ts';
import type { PartyNumber, Recruit, Roster } from '../../../../machines/battle/roster.ts';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { counted, quoted } from '../../../../machines/kit/words.ts';
import { withoutFences } from '../../../text/normalize-text.ts';
import type { Notes } from './entry.ts';
import { jsonEntries } from './json-entries.ts';
import { recruitOf } from './recruit.ts';
import { tableEntries } from './table-entries.ts';

/** Reads two parties from JSON or from a table, and holds them to the document's limits. */
export function readParties(file: string): { roster: Roster; guesses: string[] } {
  const text = withoutFences(file);
  if (text.trim() === '')
    throw new InputError('the file is empty', 'give two parties, as JSON or CSV', { line: 1 });
  const notes: Notes = { guesses: new Set(), thousands: ',' };
  const isJson = /^\s*(\/\/.*\n\s*)*(\{|\/\*|\[\s*[[{\]])/.test(text.slice(0, 10_000));
  const entries = (isJson ? jsonEntries : tableEntries)(text, notes);

  const recruitsOf = (party: PartyNumber): Recruit[] => {
    const members = entries.filter((entry) => entry.party === party);
    const extra = members[MAX_PARTY_SIZE];
    if (members.length > 0 && !extra)
      return members.map((entry, index) => recruitOf(entry, index + 1, notes));
    const name = extra?.cells.name?.text;
    const culprit = name ? `, and no room for ${quoted(name)}` : '';
    throw new InputError(
      `party ${party} has ${counted(members.length, 'fighter')}${culprit}`,
      `give each party 1 to ${MAX_PARTY_SIZE} fighters`,
      extra?.place ?? { line: 1 },
    );
  };
  const roster = { party1: recruitsOf(1), party2: recruitsOf(2) };
  if ([...roster.party1, ...roster.party2].every(({ hp }) => hp === 0))
    throw new InputError('every fighter has 0 hp', 'give someone 1 or more', entries[0]?.place);
  return { roster, guesses: [...notes.guesses] };
}
