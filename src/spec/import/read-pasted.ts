import { roleOf, rolesOf } from './columns.ts';
import type { Role } from './columns.ts';
import { paragraph, plainCell, tidy } from './document.ts';
import type { Block, Cell } from './document.ts';
import { startsCase } from './preamble.ts';

const ACTION =
  /^(\d+[.)]\s*)?(I |(double[- ]|right[- ])?(press|click|tap|hit|push|enter|type|select|choose|open|close|start|launch|run|load|save|host|join|connect|exit|quit|undo|redo|restart|drag|wait|repeat|send|go|use|try|move(?! field)|solve|take)\b(?! (is|are|now)\b))/i;
const STATEMENT =
  /[.!]$|\b(is|are|has|should|will|moves|reads|shows|appears|opens|closes|exits|terminates|displays)\b/i;

/**
 * Reads a table that was copied from a web page as text, where each cell has become one or more
 * paragraphs, and a paragraph of one no-break space is an empty cell or a spacer.
 */
export function readPasted(text: string): Block[] {
  const paragraphs = paragraphsOf(text);
  const blocks: Block[] = [];
  for (let at = 0; at < paragraphs.length;) {
    const headers = headersAt(paragraphs, at);
    if (!headers) {
      blocks.push(paragraph(paragraphs[at++] ?? ''));
      continue;
    }
    const from = at + headers.length;
    for (
      at = from;
      at < paragraphs.length && !startsCase(paragraphs[at] ?? '') && !headersAt(paragraphs, at);
    )
      at += 1;
    const [body, roles] = [paragraphs.slice(from, at), rolesOf(headers) ?? []];
    const rows = [headers.map(plainCell), ...(regularRows(body, roles) ?? looseRows(body, roles))];
    for (const cells of rows) blocks.push({ cells, inTable: true });
  }
  return blocks;
}

/** An empty string stands for a no-break space. Where blank lines part paragraphs, lines may wrap. */
function paragraphsOf(text: string): string[] {
  const lines = text.trim().split('\n');
  const isBlank = (line = ''): boolean => /^[ \t]*$/.test(line);
  const spaced = lines.filter((line) => isBlank(line)).length > lines.length / 4;
  const paragraphs: string[] = [];
  lines.forEach((line, index) => {
    if (isBlank(line)) return;
    const wraps =
      spaced && !isBlank(lines[index - 1]) && paragraphs.at(-1) !== '' && /^\s*\p{Ll}/u.test(line);
    paragraphs.push(tidy(wraps ? `${paragraphs.pop() ?? ''} ${line}` : line));
  });
  return paragraphs;
}

function headersAt(paragraphs: readonly string[], at: number): string[] | undefined {
  const headers: string[] = [];
  const isHeader = (text = ''): boolean =>
    text !== '' &&
    !text.endsWith(':') &&
    (roleOf(text) === undefined
      ? /^(actual (output|results?)|pass ?\/ ?fail|status|notes|comments)$/i.test(text)
      : /\p{L}|#/u.test(text));
  while (headers.length < 12 && isHeader(paragraphs[at + headers.length]))
    headers.push(paragraphs[at + headers.length] ?? '');
  return rolesOf(headers) && headers;
}

/** One paragraph a cell, if that puts an action in every row and nowhere else. */
function regularRows(
  body: readonly string[],
  roles: readonly (Role | undefined)[],
): Cell[][] | undefined {
  const fits = (text: string, index: number): boolean => {
    const role = roles[index % roles.length];
    return role === 'action'
      ? ACTION.test(text)
      : role !== 'output' || (text !== '' && !ACTION.test(text));
  };
  if (body.length % roles.length !== 0 || !body.every(fits)) return undefined;
  return Array.from({ length: body.length / roles.length }, (_, row) =>
    body.slice(row * roles.length, (row + 1) * roles.length).map(plainCell),
  );
}

/** An action after an output starts a row. */
function looseRows(body: readonly string[], roles: readonly (Role | undefined)[]): Cell[][] {
  const rows: Record<'action' | 'input' | 'output', string[]>[] = [];
  body.forEach((text, index) => {
    const countsRows =
      roles.includes('number') && /^\d+\.?$/.test(text) && ACTION.test(body[index + 1] ?? '');
    if (text === '' || countsRows) return;
    let row = rows.at(-1);
    const isAction = ACTION.test(text) || !row;
    if (!row || (isAction && row.output.length > 0))
      rows.push((row = { action: [], input: [], output: [] }));
    const isInput =
      roles.includes('input') &&
      row.output.length === 0 &&
      body[index - 1] !== '' &&
      !STATEMENT.test(text);
    row[isAction ? 'action' : isInput ? 'input' : 'output'].push(text);
  });
  const cellOf = (row: (typeof rows)[number], role: Role | undefined): Cell =>
    role === 'action' || role === 'input' || role === 'output'
      ? plainCell(row[role].join('\n'))
      : [];
  return rows.map((row) => roles.map((role) => cellOf(row, role)));
}
