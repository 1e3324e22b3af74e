import { sum } from 'd3';
import { create } from 'fontkit';
import type { Font } from 'fontkit';
import { InputError } from '../../../machines/kit/input-error.ts';
import type { Host } from '../subject.ts';

export type Style = 'regular' | 'bold' | 'italic' | 'mono';

interface Face {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly font: Font;
}

const BUILT_IN = ['regular', 'bold', 'italic', 'mono', 'symbols'];
/** Stands for a glyph that no font has. A font's own stand-in is drawn wider than a PDF measures it. */
const BOX = '□';
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/u;

/** The fonts of one export. It notes each glyph that none of them has. */
export class Fonts {
  readonly faces: readonly Face[];
  private readonly host: Host;
  private readonly missing = new Set<string>();
  private readonly measured = new Map<string, number>();

  private constructor(faces: readonly Face[], host: Host) {
    this.faces = faces;
    this.host = host;
  }

  static async open(host: Host): Promise<Fonts> {
    const files = [
      ...(await Promise.all(BUILT_IN.map((name) => host.load(`${name}.ttf`)))),
      ...host.fonts,
    ];
    return new Fonts(
      files.map((bytes, index) => ({
        name: BUILT_IN[index] ?? `own${index}`,
        bytes,
        font: fontIn(bytes),
      })),
      host,
    );
  }

  /** Cuts text into stretches that one face can draw: the style's own, wherever it can. */
  stretches(text: string, style: Style): { face: string; text: string }[] {
    if (/^[ -~]*$/.test(text)) return [{ face: style, text }];
    const order = [
      ...this.faces.filter(({ name }) => name === style),
      ...this.faces.slice(BUILT_IN.length - 1),
    ];
    const stretches: { face: string; text: string }[] = [];
    for (const character of text) {
      const faceWith = (sign: string): string | undefined =>
        order.find(({ font }) => font.hasGlyphForCodePoint(sign.codePointAt(0) ?? 0))?.name;
      let drawn = character;
      if (!faceWith(character)) {
        if (!INVISIBLE.test(character)) this.missing.add(character);
        drawn = INVISIBLE.test(character) ? character.replace(/\S/u, '').replace(/\s/, ' ') : BOX;
      }
      const [face, last] = [faceWith(drawn) ?? style, stretches.at(-1)];
      if (last?.face === face) last.text += drawn;
      else stretches.push({ face, text: drawn });
    }
    return stretches;
  }

  widthOf(text: string, style: Style, size: number): number {
    // Word by word, as pdfkit lays text out, and so that each is measured once.
    const words = text.split(/(?<= )/);
    return size * sum(words, (word) => this.emsOf(word, style));
  }

  private emsOf(word: string, style: Style): number {
    const key = `${style} ${word}`;
    const ems =
      this.measured.get(key) ??
      sum(this.stretches(word, style), ({ face, text }) => {
        const font = this.faces.find(({ name }) => name === face)?.font;
        return font && font.layout(text).advanceWidth / font.unitsPerEm;
      });
    this.measured.set(key, ems);
    return ems;
  }

  reportMissing(): void {
    const glyphs = [...this.missing];
    if (glyphs.length === 0) return;
    const named = glyphs
      .slice(0, 12)
      .map(
        (glyph) =>
          `${glyph} (U+${(glyph.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')})`,
      );
    const lacking = `${named.join(', ')}${glyphs.length > 12 ? ' and more' : ''}`;
    const mend = 'Add a font that has them (--font FILE), or save as .svg or .html.';
    this.host.warn(`The fonts lack ${lacking}, so a box stands for each. ${mend}`);
  }
}

function fontIn(bytes: Uint8Array): Font {
  try {
    const font = create(bytes);
    return font.fonts?.[0] ?? font;
  } catch {
    throw new InputError('this is not a font', 'choose a .ttf, .otf or .ttc file');
  }
}
