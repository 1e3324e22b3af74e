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
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/u;

/** The fonts of one export. It notes each glyph that none of them has. */
export class Fonts {
  readonly faces: readonly Face[];
  private readonly host: Host;
  private readonly missing = new Set<string>();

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
      const found = order.find(({ font }) =>
        font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
      );
      if (!found && !INVISIBLE.test(character)) this.missing.add(character);
      const [face, last] = [found?.name ?? style, stretches.at(-1)];
      if (last?.face === face) last.text += character;
      else stretches.push({ face, text: character });
    }
    return stretches;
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
    this.host.warn(
      `The fonts lack ${named.join(', ')}${glyphs.length > 12 ? ' and more' : ''}, so a box stands for each. Add a font that has them (--font FILE), or save as .svg or .html.`,
    );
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
