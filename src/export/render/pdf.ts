import PDFDocument from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import drawSvg from 'svg-to-pdfkit';
import type { Figure } from '../../diagrams/drawing/figure.ts';
import type { Box } from '../../diagrams/drawing/shape.ts';
import type { Theme } from '../../diagrams/drawing/theme.ts';
import type { Host } from '../subject.ts';
import { svgOf } from '../svg.ts';
import { Fonts } from './fonts.ts';
import type { Style } from './fonts.ts';

const POINTS_A_PIXEL = 0.75;
/** PDF readers open no larger page. */
const LONGEST_SIDE = 14_400;

/** A PDF whose text falls back from font to font, glyph by glyph. */
export class Pdf {
  readonly document: PDFKit.PDFDocument;
  private readonly fonts: Fonts;

  constructor(title: string, fonts: Fonts, author?: string) {
    this.fonts = fonts;
    // With no first font, pdfkit does not look for the standard ones, which the build leaves out.
    this.document = new PDFDocument({
      autoFirstPage: false,
      font: null as never,
      displayTitle: true,
      lang: 'en',
      info: { Title: title, Creator: 'Chalkstep', ...(author && { Author: author }) },
    });
    for (const { name, bytes, font } of fonts.faces) {
      const isCollection = String.fromCharCode(...bytes.slice(0, 4)) === 'ttcf';
      this.document.registerFont(name, bytes, isCollection ? font.postscriptName : undefined);
    }
  }

  /** One line, from its baseline's start. */
  write(text: string, x: number, y: number, style: Style, size: number): void {
    let left = x;
    for (const part of this.fonts.stretches(text, style)) {
      this.document
        .font(part.face, size)
        .text(part.text, left, y, { lineBreak: false, baseline: 'alphabetic' });
      left += this.document.widthOfString(part.text);
    }
  }

  draw(figure: Figure, theme: Theme, { x, y, width, height }: Box): void {
    const withFaces = (_: string, text: string): string => {
      const parts = this.fonts
        .stretches(text, 'regular')
        .map(({ face, text: part }) =>
          face === 'regular' ? part : `<tspan font-family="${face}">${part}</tspan>`,
        );
      return `>${parts.join('')}</text>`;
    };
    const svg = svgOf(figure, theme)
      .replace(/ width="[^"]*" height="[^"]*"/, '')
      .replace(/>([^<]+)<\/text>/g, withFaces);
    const fontCallback = (family: string, bold: boolean, italic: boolean): string =>
      this.fonts.faces.find(({ name }) => name === family)?.name ??
      (bold ? 'bold' : italic ? 'italic' : 'regular');
    drawSvg(this.document, svg, x, y, { width, height, assumePt: true, fontCallback });
  }

  finish(): Promise<Uint8Array> {
    this.fonts.reportMissing();
    const bytes = toBytes(this.document);
    this.document.end();
    return bytes;
  }
}

/** A page for each figure, cut to its size, as LaTeX's `\includegraphics` wants it. */
export async function figuresPdf(
  figures: readonly Figure[],
  theme: Theme,
  host: Host,
): Promise<Uint8Array> {
  const pdf = new Pdf(figures[0]?.title ?? '', await Fonts.open(host));
  for (const [index, figure] of figures.entries()) {
    await host.pause(index / figures.length);
    const scale = Math.min(POINTS_A_PIXEL, LONGEST_SIDE / Math.max(figure.width, figure.height));
    const [width, height] = [figure.width * scale, figure.height * scale];
    pdf.document.addPage({ size: [width, height], margin: 0 });
    pdf.draw(figure, theme, { x: 0, y: 0, width, height });
  }
  return pdf.finish();
}
