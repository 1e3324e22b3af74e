import { expect, test } from 'vitest';
import { fillIn } from '../../src/students/work/placeholders.ts';

test('on Windows a path gets double quotes, unless it has them', () => {
  const paths = new Map([['{dir}', String.raw`C:\Ann O'Neil`]]);
  expect(fillIn(String.raw`it's {dir} "{dir}\a" {other}`, paths, 'windows')).toBe(
    String.raw`it's "C:\Ann O'Neil" "C:\Ann O'Neil\a" {other}`,
  );
});
