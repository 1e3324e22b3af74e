import mammoth from 'mammoth';
import type { Block, Reading } from '../document.ts';
import type { Font } from './cell-builder.ts';
import { readHtml } from './html.ts';
import type { Position } from './html.ts';
import { styleFonts } from './word-styles.ts';

/** The part of mammoth's document tree that is used here. It ships no type for it. */
interface WordElement {
  readonly type: string;
  readonly styleId?: string | null;
  readonly children?: readonly WordElement[];
  readonly isItalic?: boolean;
  readonly isUnderline?: boolean;
  readonly isStrikethrough?: boolean;
}

/** Mammoth gives the text with its tracked changes accepted. */
export async function readWord(
  bytes: Uint8Array,
  parts: Readonly<Record<string, Uint8Array>>,
  { warn, isHeader }: Reading,
): Promise<Block[]> {
  const fontOf = styleFonts(parts);
  const styled = (element: WordElement, outer: Font): WordElement => {
    const isStyled = element.type === 'paragraph' || element.type === 'run';
    const font = isStyled ? { ...outer, ...fontOf(element.styleId) } : outer;
    return {
      ...element,
      children: element.children?.map((child) => styled(child, font)),
      isItalic: element.isItalic || font.italic,
      isUnderline: element.isUnderline || font.underline,
      isStrikethrough: element.isStrikethrough || font.struck,
    };
  };
  // Its Node build takes a `buffer`, and its browser build an `arrayBuffer`.
  const input = { buffer: bytes as Buffer, arrayBuffer: bytes.buffer as ArrayBuffer };
  const { value, messages } = await mammoth.convertToHtml(input, {
    styleMap: ['u => u', "p[style-name='Title'] => h1:fresh"],
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
    transformDocument: (document: WordElement) => styled(document, {}),
  });
  if (messages.some(({ message }) => message.includes('oMath')))
    warn('Equations are left out; write them as text.');
  return readHtml(value, whereIn, isHeader);
}

function whereIn({ tablesBegun, table, row, column }: Position): string {
  if (table > 0) return `table ${table}, row ${row}, column ${column}`;
  return tablesBegun > 0 ? `below table ${tablesBegun}` : 'at the top';
}
