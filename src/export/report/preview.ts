import { FONT_FAMILY } from '../../diagrams/drawing/font.ts';
import { rounded } from '../../diagrams/drawing/shape.ts';
import type { Theme } from '../../diagrams/drawing/theme.ts';
import { Fonts } from '../render/fonts.ts';
import type { Host } from '../subject.ts';
import { escapeXml, svgOf } from '../svg.ts';
import type { Report } from './model.ts';
import type { Mark } from './pages/slab.ts';
import { typeset } from './pages/typeset.ts';
import { pageSize } from './paper.ts';
import { finished } from './write-report.ts';

const STYLES = {
  regular: '',
  bold: ' font-weight="bold"',
  italic: ' font-style="italic"',
  mono: ` font-family="'DejaVu Sans Mono', Menlo, 'Courier New', monospace"`,
};

/** The pages of a report's PDF. Each is drawn as SVG when it is called. */
export async function previewPages(unnumbered: Report, host: Host): Promise<(() => string)[]> {
  const report = finished(unnumbered);
  const fonts = await Fonts.open(host);
  const pages = await typeset(report, fonts, host);
  fonts.reportMissing();
  return pages.map(({ isTurned, marks }) => () => {
    const { width, height } = pageSize(isTurned);
    const body = marks.map((mark) => markupOf(mark, report.theme, fonts)).join('');
    const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    const paper = '<rect width="100%" height="100%" fill="#ffffff"/>';
    return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="${FONT_FAMILY}">${paper}${body}</svg>`;
  });
}

function markupOf(mark: Mark, theme: Theme, fonts: Fonts): string {
  const place = `x="${rounded(mark.x)}" y="${rounded(mark.y)}"`;
  if (mark.kind === 'text') {
    const drawn = fonts.stretches(mark.text, mark.style).map(({ text }) => text);
    const style = `font-size="${mark.size}" fill="${mark.ink ?? '#000000'}"${STYLES[mark.style]}`;
    return `<text ${place} ${style} xml:space="preserve">${escapeXml(drawn.join(''))}</text>`;
  }
  const box = `${place} width="${rounded(mark.width)}" height="${rounded(mark.height)}"`;
  return mark.kind === 'figure'
    ? svgOf(mark.figure, theme).replace(/width="[^"]*" height="[^"]*"/, box)
    : `<rect ${box} fill="${mark.ink}"/>`;
}
