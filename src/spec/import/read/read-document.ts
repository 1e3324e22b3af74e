import { InputError } from '../../../../machines/kit/input-error.ts';
import { decodeText } from '../../../text/decode-text.ts';
import { tooLarge } from '../document.ts';
import type { Block, Reading } from '../document.ts';
import { readHtml } from './html.ts';
import { lineFinder } from './lines.ts';
import { isRule, readMarkdown } from './markdown.ts';
import { readPasted } from './pasted.ts';
import { separations, tableOf } from './separated.ts';
import type { Separated } from './separated.ts';

const MOST_LINES = 200_000;

/** Reads a document in any of the formats, which it tells by their content. */
export async function readDocument(bytes: Uint8Array, reading: Reading): Promise<Block[]> {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9)
    return (await import('./office.ts')).readOffice(bytes, reading);
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    throw new InputError(
      'this is an old Office file, or a locked one',
      'save it as .docx or .xlsx',
    );
  const { text, guess } = decodeText(bytes);
  if (guess) reading.warn(guess);
  return readText(text, reading);
}

function readText(text: string, reading: Reading): Block[] {
  const lines = text.split('\n');
  if (lines.length > MOST_LINES) throw tooLarge('it has more than 200,000 lines');
  const hasBars = lines.some(isBarred);
  const hasCells = /<t[dh][\s>]/i.test(text);
  const isPage = /^\s*<(!doctype|html|head|meta|body)/i.test(text);
  if (hasCells && (isPage || (!hasBars && !/^#+ /m.test(text)))) {
    const lineAt = lineFinder(text);
    return readHtml(text, ({ offset }) => lineAt(offset), reading.isHeader);
  }

  // A Markdown table may stand inside a quoted cell, but never at the start of a record.
  const separated = [...separations(text)].filter(
    ({ records }) => !records.some(({ place }) => isBarred(lines[place.line - 1])),
  );
  const headed = separated.find(({ records }) =>
    records.some(({ fields }) => reading.isHeader(fields)),
  );
  if (headed && isRegular(headed)) return [tableOf(headed)];
  // A sentence with commas can look like a header, so the other readings come first.
  const pasted = hasBars || hasCells ? [] : readPasted(text, reading);
  if (pasted.some(({ kind }) => kind === 'table')) return pasted;
  const table = hasCells ? undefined : (headed ?? separated.find(isRegular));
  return table ? [tableOf(table)] : readMarkdown(text, reading);
}

function isBarred(line = ''): boolean {
  return (isRule(line) && line.includes('|')) || /^\s*\|.*\|\s*$/.test(line);
}

/** Whether most lines divide, as prose does not. */
function isRegular({ records }: Separated): boolean {
  const filled = records.filter(({ fields }) => fields.join('').trim() !== '');
  return filled.filter(({ fields }) => fields.length > 1).length > filled.length * 0.6;
}
