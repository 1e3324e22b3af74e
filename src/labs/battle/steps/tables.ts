import type { Fighter } from '../../../../machines/battle/classes/fighter.ts';
import type { Game } from '../../../../machines/battle/game.ts';
import { lineUp } from '../../../../machines/battle/line-up.ts';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { listed, quoted } from '../../../../machines/kit/words.ts';
import { expectTable } from '../../../spec/expect.ts';
import type { Table } from '../../../spec/step-definition.ts';

type Row = Readonly<Record<string, string | number>>;

export function fighterRow(fighter: Fighter): Row {
  return {
    name: fighter.badge.label,
    party: fighter.badge.party,
    hp: fighter.getHp(),
    strength: fighter.getStrength(),
    dexterity: fighter.getDexterity(),
    attack: fighter.getAttack(),
    defense: fighter.getDefense(),
    evasion: fighter.getEvade(),
    'next move': fighter.sheet.timeOfMove,
  };
}

export function blowRows(game: Game): Row[] {
  const labels = lineUp(game.battle).map(({ badge }) => badge.label);
  return game.blows.toArray().map(({ time, attacker, defender, roll, chance, hit }) => ({
    time,
    attacker: labels[attacker] ?? '',
    defender: labels[defender] ?? '',
    roll,
    chance,
    damage: hit?.damage ?? 'miss',
  }));
}

export function tableOf(columns: readonly string[], rows: readonly Row[]): Table {
  return [columns, ...rows.map((row) => columns.map((column) => String(row[column])))];
}

/** Compares the columns that the scenario's table names, over every row. */
export function expectRows(
  what: string,
  [header = [], ...expected]: Table,
  rows: readonly Row[],
): void {
  const columns = header.map((name) => name.toLowerCase());
  const known = Object.keys(rows[0] ?? {});
  const stray = columns.find((name) => !known.includes(name));
  if (rows.length > 0 && stray !== undefined)
    throw new InputError(`the table has a column ${quoted(stray)}`, `use ${listed(known, 'or')}`);
  expectTable(what, [columns, ...expected], tableOf(columns, rows));
}
