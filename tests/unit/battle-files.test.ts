import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../machines/kit/input-error.ts';
import { lab } from '../../src/labs/battle/lab.ts';
import { readParties } from '../../src/labs/battle/read/read-parties.ts';
import { HEADER } from '../support/battles.ts';

const BARE = { head: '', armor: '', left: '', right: '' };
const ann = { name: 'Ann', hp: 1200, strength: 12, dexterity: 20, playable: true };
const bob = { name: 'Bob', hp: 30, strength: 9, dexterity: 8, playable: false };
const ROSTER = {
  party1: [{ ...ann, equipment: { ...BARE, right: 'sword' } }],
  party2: [{ ...bob, equipment: BARE }],
};
const CSV = `${HEADER}\n1,Ann,1200,12,20,yes,,,,sword\n2,Bob,30,9,8,no,,,,\n`;
const JSON_TEXT = JSON.stringify(ROSTER, null, 2);

function refusal(text: string) {
  try {
    readParties(text);
  } catch (error) {
    return (error as InputError).inFile('f');
  }
  return 'accepted';
}

test.each(
  Object.entries({
    CSV,
    JSON: JSON_TEXT,
    'fenced JSON': `\`\`\`json\n${JSON_TEXT}\n\`\`\`\n`,
    'full-width letters': CSV.replace('sword', 'ｓｗｏｒｄ'),
    semicolons: `sep=;\n${CSV.replaceAll(',', ';').replace('1200', '1.200').replace(';12;', ';12,0;')}`,
    tabs: CSV.replaceAll(',', '\t').replace('1200', '1 200'),
    'a title and empty rows': `Our battle,,\n\n${CSV.replace('\n2', '\n,,,,\n2')}\n\n`,
    'other headings, order and case':
      'NAME,Right hand,Team,Hit Points,STR,DEX,Playable?\nAnn,sword,Party 1,"1,200",12,20,TRUE\nBob,none,Party 2,3E+01,9.0,8',
    'a Markdown table':
      '| party | name | hp | strength | dexterity | playable | right |\n|-|-|-|-|-|-|-|\n| 1 | Ann | 1200 | 12 | 20 | y | sword |\n| 2 | Bob | 30 | 9 | 8 | | |',
    'typed JSON': `// ours\n{ Party1: [{ name: 'Ann', HP: "1200", strength: 12, dexterity: 20, playable: True, equiption: { right: 'sword', head: null } },],\n party2: [${JSON.stringify({ ...bob, playable: undefined })}] }`,
  }),
)('%s gives the same parties', (_, text) => {
  expect(readParties(text).roster).toEqual(ROSTER);
});

test('a clean file needs no guess, and each guess is said', () => {
  expect([readParties(CSV).guesses, readParties(JSON_TEXT).guesses]).toEqual([[], []]);
  const { roster, guesses } = readParties(
    'side,name,hp,str,dex,playble,head\nHeroes,Ann,5,5,5,yes,Iron helm\n,Al,0,5,5,,\nMonsters,Bob,5,5,5,,wig\nTotal,,10,15,15',
  );
  expect([roster.party1.length, roster.party2.length]).toEqual([2, 1]);
  expect(guesses).toEqual([
    'The column "playble" is ignored. If it means "playable", rename it.',
    'Line 5 holds no fighter, and is skipped.',
    '"Heroes" is party 1.',
    'A fighter with no party joins that of the row above.',
    '"Monsters" is party 2.',
    '"Iron helm" counts as "helmet".',
    'Al (party 1) has 0 hp, and so starts dead.',
    '"wig" changes no stats: for head, the equipment table has cap, hood or helmet.',
  ]);
});

test.each(
  [
    [
      CSV.replace(',9,', ',256,'),
      'f:3:10: Bob (party 2) has strength 256; give a whole number from 1 to 255',
    ],
    [
      JSON_TEXT.replace('1200', '-5'),
      'f:5:13: Ann (party 1) has hp -5; give a whole number from 0 to 1,000,000',
    ],
    [
      CSV.replace('1200', '1.200'),
      'f:2:7: Ann (party 1) has hp "1.200", which may or may not be in thousands',
    ],
    [CSV.replace('1200', '1,200'), 'this row has more cells than the header'],
    [CSV.replace('1200', ''), 'f:2:7: Ann (party 1) has no hp'],
    [CSV.replace('yes', 'maybe'), 'Ann (party 1) has playable "maybe"; give yes or no'],
    [`${CSV}#REF!,Cy,5,5,5`, '"Cy" has party "#REF!"'],
    [CSV.replace('2,Bob', '3,Bob'), 'f:3:1: "Bob" has party "3"; give 1 or 2'],
    [CSV.replace('Bob', '"Bob'), 'f:3:1: a quote in this row is never closed'],
    [CSV.replace('Bob', 'B\x1bob'), 'has a control character in its name'],
    [CSV.replace('dexterity', 'speed'), 'f:1:1: the header has no column dexterity'],
    [CSV.replace('playable', 'health'), 'two columns give the hp'],
    [`${CSV}2;Cy;5;5;5`, 'f:4:1: this fighter has party "2;Cy;5;5;5"'],
    [CSV.replace('1200', '0').replace('30', '0'), 'every fighter has 0 hp'],
    [JSON_TEXT.slice(0, 60), 'the JSON is damaged or cut short'],
    [JSON_TEXT.replace('"hp": 30', '"hp": 30, "hp": 31'), 'fighter 1 of party 2 has hp twice'],
    [JSON_TEXT.replace('1200', '[1200]'), 'the hp of fighter 1 of party 1 is not a plain value'],
    [JSON_TEXT.replace('party2', 'party3'), 'keep only party1 and party2'],
    [`${JSON_TEXT}\n${JSON_TEXT}`, 'there is more after the JSON'],
    ['{"party1":'.repeat(50_000), 'nested over 100 deep'],
    [' \n', 'the file is empty'],
    ['#####\n#S.E#', 'there is no header row'],
  ].map(([text, message]) => ({ text, message })),
)('refuses with: $message', ({ text, message }) => {
  expect(refusal(text)).toContain(message);
});

test("a saved run's parties are held to the limits too", () => {
  expect(lab.parseInput(ROSTER)).toEqual(ROSTER);
  expect(() => lab.parseInput({ ...ROSTER, party2: [] })).toThrow('party 2 has 0 fighters');
  expect(() => lab.parseInput({ party1: 1 })).toThrow(InputError);
});

test.each(Object.entries({ CSV, JSON: JSON_TEXT }))(
  'damaged %s gives parties or an InputError',
  (_, sample) => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom(...'",;\n{}[]:-.0/`(', '', '1e999'),
    );
    const edits = fc.array(fc.tuple(fc.nat(sample.length), fc.nat(8), piece), {
      minLength: 1,
      maxLength: 4,
    });
    fc.assert(
      fc.property(edits, (changes) => {
        const text = changes.reduce(
          (old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut),
          sample,
        );
        let roster;
        try {
          ({ roster } = readParties(text));
        } catch (error) {
          return void expect(error).toBeInstanceOf(InputError);
        }
        expect(lab.parseInput(roster)).toEqual(roster);
      }),
      { seed: 4, numRuns: 1500 },
    );
  },
);
