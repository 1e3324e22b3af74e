import { InputError } from '../../../../machines/kit/input-error.ts';
import { squareName } from '../../../../machines/kit/square.ts';
import type { Square } from '../../../../machines/kit/square.ts';

export const named = (squares: readonly Square[]): string => squares.map(squareName).join(' ');

export function squaresIn(text: string): string {
  const numbers = (text.match(/-?\d+/g) ?? []).map(Number);
  if (numbers.length % 2 === 1 || (numbers.length === 0 && text.trim() !== '')) {
    throw new InputError('this is not a list of squares', 'write them as "(1,1) (1,2)"');
  }
  return named(
    numbers.flatMap((row, index): Square[] => (index % 2 ? [] : [[row, numbers[index + 1] ?? 0]])),
  );
}
