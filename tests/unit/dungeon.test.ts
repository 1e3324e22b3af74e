import { describe, expect, test } from 'vitest';
import { completions } from '../../src/labs/dungeon/completion.ts';
import { lab } from '../../src/labs/dungeon/lab.ts';
import type { Lab } from '../../src/labs/lab.ts';
import { CORNER_SHOP, played, SILENT_BELL } from '../support/dungeon.ts';
import { drawnSvg } from '../support/figures.ts';

describe('questions', () => {
  function asked(...lines: string[]) {
    const { timeline } = played(CORNER_SHOP, lines);
    return Array.from({ length: timeline.last }, (_, step) => step).flatMap((step) => {
      const question = lab.questionAt!(timeline.momentAt(step), timeline);
      if (!question) return [];
      expect(question.choices).toContain(question.answer);
      expect(question.choices.length).toBeGreaterThan(1);
      expect(question.answerStep).toBeGreaterThan(step);
      return question.answer;
    });
  }

  test('ask which command runs, and the gold after a trade', () => {
    expect(asked('sell boots', 'buy lantern')).toEqual(['SellCommand', '108', 'BuyCommand', '83']);
  });

  test('ask where a move ends, once there are known places to choose from', () => {
    expect(asked('e', 'north')).toEqual(['MoveCommand', 'MoveCommand', 'Lane']);
  });

  test('have the answer None for an unknown word, and for trade outside a shop', () => {
    expect(asked('dance', 'e', 'sell boots')).toEqual(['None', 'MoveCommand', 'None']);
  });
});

test.each([
  ['', []],
  ['lo', ['look', 'lock']],
  ['ea', ['east']],
  ['buy ', ['buy lantern', 'buy shed key']],
  ['BUY the k', ['buy shed key']],
  ['sell b', ['sell old boots']],
  ['look at fin', ['look Mr Finch']],
  ['take cat', []],
  ['constructor x', []],
])('%j completes to %j', (typed, expected) => {
  expect(completions(played(CORNER_SHOP, []).game, typed)).toEqual(expected);
});

test('help has every label of the table', () => {
  const { game, replies } = played(SILENT_BELL, ['help', 'help get']);
  const labels = replies[0].split('\n').flatMap((line) => line.split(/[ :]/)[0].split('/'));
  expect(labels).toEqual([...game.commands.keys()]);
  expect(replies[1]).toBe('take/get/pick ITEM: pick something up');
});

test('fractions of weight add up to exactly the limit, and accents need not be typed', () => {
  const items = [
    { name: 'Éclair', weight: 0.1 },
    { name: '金の鍵', weight: 0.2 },
  ];
  const world = JSON.stringify({ weightLimit: 0.3, locations: [{ name: 'Café', items }] });
  expect(played(world, ['take eclair', 'take 金の鍵']).inventory).toEqual(['Éclair', '金の鍵']);
});

test('the map names only the rooms that have been entered', async () => {
  const { timeline } = played(SILENT_BELL, ['north', 'east']);
  const { board } = lab as Lab;
  const drawn = async (step: number) => drawnSvg(board, timeline, step);
  expect(await drawn(0)).not.toContain('Courtyard');
  const last = await drawn(timeline.last);
  expect(last).toContain('Explored: Gatehouse, Courtyard and Kitchen.');
  expect(last).toContain('class="locked"');
  expect(last).not.toContain('Crypt');
});
