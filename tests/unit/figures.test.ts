import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textWidth } from '../../src/diagrams/drawing/font.ts';
import { outlinesOf } from '../../src/diagrams/drawing/patches.ts';
import { inRuns } from '../../src/diagrams/drawing/runs.ts';
import { text } from '../../src/diagrams/drawing/shape.ts';
import { readingScale } from '../../src/ui/camera.ts';

/** Each word of some centred texts, where it is drawn. */
const wordsIn = (shapes) =>
  shapes.flatMap(({ text, attributes: { x, y, fill, 'word-spacing': spacing = 0 } }) => {
    const words = text.split(' ');
    const space = textWidth(' ') + spacing;
    let left = x - (textWidth(text) + spacing * (words.length - 1)) / 2;
    return words.map((word) => {
      const middle = left + textWidth(word) / 2;
      left += textWidth(word) + space;
      return { word, x: Math.round(100 * middle), y, fill };
    });
  });

test('a row of numerals becomes one text', () => {
  const row = [10, 11, 12].map((value, at) => text({ x: 40 * at, y: 0 }, String(value), {}));
  expect(inRuns(row).map((shape) => shape.text)).toEqual(['10 11 12']);
});

test('runs leave every word where it was, in its colour', () => {
  const cell = fc.record({
    word: fc.constantFrom('1', '7', '8', '42', '-3', 'i'),
    gap: fc.constantFrom(32, 32, 32, 64, -32),
    y: fc.constantFrom(0, 0, 0, 24),
    fill: fc.constantFrom(undefined, undefined, undefined, 'red'),
  });
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 30 }), (cells) => {
      let x = 2000;
      const shapes = cells.map(({ word, gap, y, fill }) =>
        text({ x: (x += gap), y }, word, { fill }),
      );
      expect(wordsIn(inRuns(shapes))).toEqual(wordsIn(shapes));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the strips of a board cover each square with its own kind alone', () => {
  const square = fc.constantFrom('wall', 'wall', 'path', undefined);
  const board = fc.array(fc.array(square, { minLength: 6, maxLength: 6 }), { maxLength: 8 });
  fc.assert(
    fc.property(board, (rows) => {
      const painted = rows.map((row) => row.map(() => new Set()));
      for (const [kind, outline] of outlinesOf(rows.length, 6, (row, col) => rows[row][col]))
        for (const strip of outline.matchAll(/M(\d+) (\d+)h(\d+)v(\d+)h-\3z/g)) {
          const [left, top, width, height] = strip.slice(1).map(Number);
          for (let row = top; row < top + height; row += 1)
            for (let col = left; col < left + width; col += 1) painted[row][col].add(kind);
        }
      expect(painted).toEqual(rows.map((row) => row.map((kind) => new Set(kind && [kind]))));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['is kept for a figure that could be a little larger', 0.95, 0.95],
  ['grows for one that could be much larger', 0.8, 1],
  ['shrinks for one that no longer fits', 1.05, 1],
])('the scale %s', (_, present, scale) => {
  const figure = { width: 600, height: 400, scales: [0.5, 1.3] };
  expect(readingScale(figure, { width: 600, height: 600 }, 14, present)).toBe(scale);
});
