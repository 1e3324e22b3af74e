import { InputError } from './input-error.ts';
import { quoted, withCommas } from './words.ts';

/** Reads the value of an option such as `--seed`. Thousands may be marked with `,` or `_`. */
export function parseWholeNumber(text: string, name: string, least: number, most: number): number {
  const plain = /^[+-]?(\d+|\d{1,3}([,_]\d{3})+)$/.test(text.trim());
  const value = Number(text.replace(/[,_]/g, ''));
  if (plain && value >= least && value <= most) return value;
  throw new InputError(
    `${name} cannot be ${quoted(text)}`,
    `give a whole number from ${withCommas(least)} to ${withCommas(most)}`,
  );
}

export function parseSeed(text: string): number {
  return parseWholeNumber(text, '--seed', -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}
