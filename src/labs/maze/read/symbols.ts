import { InputError } from '../../../../machines/kit/input-error.ts';
import { listed, quoted } from '../../../../machines/kit/words.ts';
import type { Guess, Sheet } from './sheet.ts';

export type Meaning = 'wall' | 'floor' | 'start' | 'end';

const WALLS = '#%+X@*█';
const FLOORS = ' .-_';
const STARTS = 'SAP';
const ENDS = 'EBFG';
export const KNOWN_SYMBOLS = `${WALLS}${FLOORS}${STARTS}${ENDS}`;

const among = (symbols: string, symbol: string): boolean =>
  symbol.length === 1 && symbols.includes(symbol.toUpperCase());
const names = (symbols: readonly string[]): string =>
  listed(symbols.slice(0, 12).map((symbol) => (symbol === ' ' ? 'space' : quoted(symbol))));

/** What each symbol of a sheet stands for. `wall` is the user's own list of walls, if any. */
export function meaningsOf(sheet: Sheet, wall: string, guess: Guess): Map<string, Meaning> {
  const counts = new Map<string, number>();
  for (const { cells } of sheet.rows) {
    for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  const chosen = wall !== '' && !sheet.thinWalls;
  const isChosenWall = (symbol: string): boolean =>
    chosen && wallsIn(wall).includes(symbol.toUpperCase());
  const numbers = numberMeanings(counts, chosen ? isChosenWall : undefined);
  const usual = (symbol: string): Meaning | undefined => {
    if (!sheet.legend) return numbers.get(symbol) ?? characterMeaning(symbol);
    if (among(sheet.legend.floors, symbol)) return 'floor';
    return among(sheet.legend.walls, symbol) ? 'wall' : undefined;
  };

  const meanings = new Map<string, Meaning>();
  for (const symbol of counts.keys()) {
    const meaning = usual(symbol);
    if (isChosenWall(symbol)) meanings.set(symbol, 'wall');
    else if (chosen && (meaning === 'wall' || symbol.length === 1 || /^-?\d+$/.test(symbol))) {
      meanings.set(symbol, meaning === 'start' || meaning === 'end' ? meaning : 'floor');
    } else if (meaning) meanings.set(symbol, meaning);
    else throw unknown(sheet, symbol);
  }
  if (chosen && ![...counts.keys()].some(isChosenWall)) {
    const mend = `give --wall one of the symbols that the maze uses: ${names([...counts.keys()])}`;
    throw new InputError(`no square is ${quoted(wall)}`, mend);
  }

  const hasEnd = [...meanings.values()].includes('end') || sheet.header.ends.length > 0;
  if (counts.get('.') === 1 && meanings.get('.') === 'floor' && !hasEnd && !sheet.legend) {
    meanings.set('.', 'end');
  }
  if (!sheet.thinWalls) guess(legendOf(meanings));
  return meanings;
}

/** `#%` is two symbols, and `-1` or `-1,9` are numbers. */
function wallsIn(wall: string): string[] {
  if (/^-?\d+(\s*,\s*-?\d+)+$|^-\d+$/.test(wall)) return wall.split(/\s*,\s*/);
  return [wall.toUpperCase(), ...Array.from(wall.toUpperCase())];
}

function characterMeaning(symbol: string): Meaning | undefined {
  if (among(WALLS, symbol)) return 'wall';
  if (among(FLOORS, symbol)) return 'floor';
  if (among(STARTS, symbol)) return 'start';
  return among(ENDS, symbol) ? 'end' : undefined;
}

/** The lab's -1, 0, 1 and 2, or else 0 and 1 with perhaps a 2 and a 3 as marks. */
function numberMeanings(
  counts: ReadonlyMap<string, number>,
  isWall: ((symbol: string) => boolean) | undefined,
): Map<string, Meaning> {
  const once = (symbol: string): boolean => counts.get(symbol) === 1;
  const meanings = new Map<string, Meaning>([['0', 'floor']]);
  const oneIsStart = isWall?.('0') ? false : counts.has('-1') || (once('1') && counts.has('2'));
  if (oneIsStart) return meanings.set('-1', 'wall').set('1', 'start').set('2', 'end');
  meanings.set('1', 'wall');
  if (once('2') && once('3')) return meanings.set('2', 'start').set('3', 'end');
  return once('2') ? meanings.set('2', 'end') : meanings;
}

function legendOf(meanings: ReadonlyMap<string, Meaning>): string {
  const parts = (['wall', 'floor', 'start', 'end'] as const).flatMap((meaning) => {
    const symbols = [...meanings].filter((entry) => entry[1] === meaning).map(([symbol]) => symbol);
    return symbols.length > 0 ? [`${names(symbols.toSorted())} as ${meaning}`] : [];
  });
  return `Read ${parts.join('; ')}.`;
}

function unknown({ rows, thinWalls }: Sheet, symbol: string): InputError {
  const row = rows.find(({ cells }) => cells.includes(symbol));
  const mend = thinWalls
    ? 'leave the cell blank, or mark it S or E'
    : 'correct it, or name the walls with --wall so that every other symbol is floor';
  return new InputError(
    `${symbol === '\t' ? 'a tab' : quoted(symbol)} is not a wall, floor, start or end`,
    mend,
    row?.placeOf(row.cells.indexOf(symbol)),
  );
}
