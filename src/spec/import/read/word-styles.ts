import { strFromU8 } from 'fflate';
import { Parser } from 'htmlparser2';
import type { Font } from './cell-builder.ts';

const PROPERTIES = new Map<string, keyof Font>([
  ['w:i', 'italic'],
  ['w:u', 'underline'],
  ['w:strike', 'struck'],
]);
const LONGEST_CHAIN = 20;

/** The font of each named style. Mammoth reads only a style's name, and a run's own formatting. */
export function styleFonts(
  parts: Readonly<Record<string, Uint8Array>>,
): (styleId?: string | null) => Font {
  const styles = new Map<string, { font: Font; basedOn?: string }>();
  let style: { font: Font; basedOn?: string } = { font: {} };
  const onopentag = (tag: string, attributes: Record<string, string>): void => {
    const value = attributes['w:val'] ?? '';
    // What follows a tracked change is the formatting that it replaced.
    if (tag === 'w:style' || tag === 'w:rPrChange') style = { font: {} };
    if (tag === 'w:style') styles.set(attributes['w:styleId'] ?? '', style);
    if (tag === 'w:basedOn') style.basedOn = value;
    const property = PROPERTIES.get(tag);
    if (property) style.font = { ...style.font, [property]: !/^(0|false|none)$/.test(value) };
  };
  const [, xml] = Object.entries(parts).find(([name]) => /^word\/styles\d*\.xml$/.test(name)) ?? [];
  if (xml) new Parser({ onopentag }, { xmlMode: true }).end(strFromU8(xml));

  const fontOf = (styleId: string | null | undefined, depth = 0): Font => {
    const found = depth < LONGEST_CHAIN && styleId ? styles.get(styleId) : undefined;
    return found ? { ...fontOf(found.basedOn, depth + 1), ...found.font } : {};
  };
  return fontOf;
}
