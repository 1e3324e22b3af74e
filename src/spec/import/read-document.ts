import { marked } from 'marked';
import Papa from 'papaparse';
import { decodeText } from '../../../machines/kit/decode-text.ts';
import { InputError, placeOf } from '../../../machines/kit/input-error.ts';
import { rolesOf } from './columns.ts';
import { plainCell } from './document.ts';
import type { Block } from './document.ts';
import { readHtml } from './read-html.ts';
import { readPasted } from './read-pasted.ts';

/** Reads a document in any of the formats, which it tells by their content. */
export async function readDocument(
  bytes: Uint8Array,
  guess: (sentence: string) => void,
): Promise<Block[]> {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9)
    return (await import('./read-office.ts')).readOffice(bytes);
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    throw new InputError(
      'this is an old Office file, or a locked one',
      'save it as .docx or .xlsx',
    );
  const decoded = decodeText(bytes);
  if (decoded.guess) guess(decoded.guess);
  const { text } = decoded;
  if (/<t[dh][\s>]/i.test(text)) return readHtml(text);
  if (
    text
      .split('\n')
      .some((line) => /^[ |:-]+$/.test(line) && line.includes('|') && line.includes('-'))
  )
    return readMarkdown(text);
  return readSeparated(text) ?? readPasted(text);
}

/** Each line is read by itself, so that no row can lose a cell that its header did not expect. */
function readMarkdown(text: string): Block[] {
  const inline = (part: string): string => {
    // Only emphasis and breaks are markup here: `<name>` in a sentence is the writer's text.
    const safe = part.replace(/<(?!\/?(u|ins|i|em|b|strong|br|p)\s*\/?>)/gi, '&lt;');
    return part.length > 2000 ? safe : marked.parseInline(safe, { async: false, gfm: false });
  };
  const lineOf = (line: string): string => {
    if (/^[ |:=-]*$/.test(line) || line.startsWith('```')) return '';
    // The bar in a menu's path is text, though few writers escape it.
    const cells = line
      .replace(/\b(Game|File) \| (?=(Exit|Quit|New|Open|Save|Restart|Host|Join)\b)/g, '$1 \\| ')
      .trim()
      .split(/(?<!\\)\|/);
    if (cells.length === 1) return `<p>${inline(line.replace(/^\s*(#+|[-*])\s+/, ''))}</p>`;
    const inner = cells.slice(cells[0] === '' ? 1 : 0, cells.at(-1) === '' ? -1 : undefined);
    return `<tr>${inner.map((cell) => `<td>${inline(cell)}</td>`).join('')}</tr>`;
  };
  return readHtml(text.split('\n').map(lineOf).join(''));
}

function readSeparated(text: string): Block[] | undefined {
  for (const delimiter of ['\t', ',', ';']) {
    const { data, errors } = Papa.parse<string[]>(text.replace(/^sep=.\n/, ''), {
      delimiter,
      newline: '\n',
    });
    if (!data.some((row) => rolesOf(row))) continue;
    const [broken] = errors;
    if (!broken) return data.map((row) => ({ cells: row.map(plainCell), inTable: true }));
    // Text copied from a page has tabs and no quoting, so there a stray quote is only text.
    if (delimiter === '\t')
      return text
        .split('\n')
        .map((line) => ({ cells: line.split('\t').map(plainCell), inTable: true }));
    throw new InputError(
      'a quoted cell is not closed',
      'close it, and double any quote inside it',
      placeOf(text, broken.index ?? 0),
    );
  }
  return undefined;
}
