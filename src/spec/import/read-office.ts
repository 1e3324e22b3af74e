import { strFromU8, unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { InputError } from '../../../machines/kit/input-error.ts';
import type { Phrase } from '../manual-case.ts';
import { BlockBuilder } from './document.ts';
import type { Block } from './document.ts';

const MOST_UNPACKED = 50 * 1024 * 1024;
const WANTED = /^(word\/document|xl\/(sharedStrings|styles|worksheets\/[^/]+))\.xml$/;

type Attributes = Readonly<Record<string, string>>;
interface Handlers {
  open?(tag: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(tag: string): void;
}

/** Walks XML with the prefixes of its tags dropped. Only text inside `t` and `v` is heard. */
function walk(xml: string | undefined, handlers: Handlers): void {
  const local = (tag: string): string => tag.slice(tag.indexOf(':') + 1);
  let inText = false;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        inText = /^[tv]$/.test(local(tag));
        handlers.open?.(local(tag), attributes);
      },
      ontext: (text) => inText && handlers.text?.(text),
      onclosetag(tag) {
        inText = false;
        handlers.close?.(local(tag));
      },
    },
    { xmlMode: true },
  );
  parser.end(xml ?? '');
}

/** The style that an `<i>` or `<u>` switches on. */
function styleOf(tag: string, attributes: Attributes): Phrase['style'] {
  if (/^(0|false|none)$/.test(attributes['w:val'] ?? attributes.val ?? '')) return undefined;
  return tag === 'i' ? 'italic' : tag === 'u' ? 'underline' : undefined;
}

/** Reads a .docx or an .xlsx file. */
export function readOffice(bytes: Uint8Array): Block[] {
  const parts = unpack(bytes);
  const word = parts.get('word/document.xml');
  return word === undefined ? readWorkbook(parts) : readWord(word);
}

function unpack(bytes: Uint8Array): Map<string, string> {
  let size = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!WANTED.test(name)) return false;
    if ((size += originalSize) > MOST_UNPACKED)
      throw new InputError(
        'it unpacks to more than 50 MB',
        'copy the test cases into a file of their own',
      );
    return true;
  };
  try {
    const files = Object.entries(unzipSync(bytes, { filter }));
    if (files.length > 0)
      return new Map(files.map(([name, content]) => [name, strFromU8(content)]));
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError(
    'this is not a whole .docx or .xlsx file',
    'save it again in one of those formats',
  );
}

function readWord(xml: string): Block[] {
  const builder = new BlockBuilder();
  let style: Phrase['style'];
  let span = 1;
  walk(xml, {
    open(tag, attributes) {
      if (tag === 'r') style = undefined;
      style = styleOf(tag, attributes) ?? style;
      if (tag === 'tr') builder.startRow();
      if (tag === 'tc') span = 1;
      if (tag === 'gridSpan') span = Number(attributes['w:val']) || 1;
      if (tag === 'br') builder.endParagraph();
      if (tag === 'tab') builder.add(' ', style);
    },
    text: (text) => builder.add(text, style),
    close(tag) {
      if (tag === 'p') builder.endParagraph();
      if (tag === 'tc') builder.endCell(span);
      if (tag === 'tr') builder.endRow();
    },
  });
  return builder.blocks;
}

/** The style of each of a workbook's cell formats. */
function formatsIn(xml: string | undefined): Phrase['style'][] {
  const fonts: Phrase['style'][] = [];
  const formats: Phrase['style'][] = [];
  let list = '';
  walk(xml, {
    open(tag, attributes) {
      if (/^(fonts|cellXfs|cellStyleXfs|dxfs)$/.test(tag)) list = tag;
      if (list === 'fonts' && tag === 'font') fonts.push(undefined);
      if (list === 'fonts' && fonts.length > 0)
        fonts[fonts.length - 1] ??= styleOf(tag, attributes);
      if (list === 'cellXfs' && tag === 'xf') formats.push(fonts[Number(attributes.fontId)]);
    },
  });
  return formats;
}

function readWorkbook(parts: ReadonlyMap<string, string>): Block[] {
  const shared: Phrase[][] = [];
  let runs: Phrase[] = [];
  let style: Phrase['style'];
  const richText: Required<Pick<Handlers, 'open' | 'text'>> = {
    open(tag, attributes) {
      if (/^(si|c)$/.test(tag)) runs = [];
      style = /^(si|c|r)$/.test(tag) ? undefined : (styleOf(tag, attributes) ?? style);
    },
    text: (text) => void runs.push({ text, style }),
  };
  walk(parts.get('xl/sharedStrings.xml'), {
    ...richText,
    close: (tag) => void (tag === 'si' && shared.push(runs)),
  });
  const formats = formatsIn(parts.get('xl/styles.xml'));

  const builder = new BlockBuilder();
  let cell: Attributes = {};
  let budget = MOST_UNPACKED;
  const endCell = (): void => {
    for (const run of cell.t === 's' ? (shared[Number(runs[0]?.text)] ?? []) : runs) {
      // Many cells can name one long shared string.
      if ((budget -= run.text.length) < 0)
        throw new InputError(
          'its cells hold more than 50 MB',
          'copy the test cases into a file of their own',
        );
      run.text
        .replaceAll('_x000D_', '')
        .split('\n')
        .forEach((line, index) => {
          if (index > 0) builder.endParagraph();
          builder.add(line, run.style ?? formats[Number(cell.s)]);
        });
    }
    const letters = /^[A-Z]+/.exec(cell.r ?? '')?.[0] ?? 'A';
    builder.endCell(
      1,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
    );
  };
  const sheets = [...parts.keys()].filter((name) => name.includes('worksheets'));
  for (const sheet of sheets.sort((one, other) =>
    one.localeCompare(other, 'en', { numeric: true }),
  )) {
    walk(parts.get(sheet), {
      ...richText,
      open(tag, attributes) {
        richText.open(tag, attributes);
        if (tag === 'row') builder.startRow();
        if (tag === 'c') cell = attributes;
      },
      close: (tag) => (tag === 'c' ? endCell() : tag === 'row' ? builder.endRow() : undefined),
    });
    // What follows belongs to no table of this sheet.
    builder.blocks.push({ cells: [], inTable: false });
  }
  return builder.blocks;
}
