import { InputError } from '../../machines/kit/input-error.ts';
import { capitalised } from '../../machines/kit/words.ts';
import { inPageWords } from './field-names.ts';

/** An error as a sentence for the page. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const place = error instanceof InputError ? error.place : undefined;
  const where = place
    ? `Line ${place.line}${place.column ? `, column ${place.column}` : ''}: `
    : '';
  const sentence = `${where}${inPageWords(error.message)}`;
  return `${capitalised(sentence)}${/[.!?]$/.test(sentence) ? '' : '.'}`;
}
