import type { Figure } from '../diagrams/drawing/figure.ts';
import { FONT_FAMILY, FONT_SIZE } from '../diagrams/drawing/font.ts';
import { group, rect, rounded } from '../diagrams/drawing/shape.ts';
import type { Attributes, Shape } from '../diagrams/drawing/shape.ts';
import type { Theme } from '../diagrams/drawing/theme.ts';

/** A whole figure as a self-contained SVG file. The same figure always gives the same bytes. */
export function svgOf(figure: Figure, theme: Theme): string {
  const { width, height } = figure;
  const whole = { x: 0, y: 0, width, height };
  const { shapes, origin } = figure.draw(whole);
  const root = attributesOf({
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
    role: 'img',
    'font-family': FONT_FAMILY,
    'font-size': FONT_SIZE,
  });
  const transform = origin && `translate(${origin.x} ${origin.y})`;
  return [
    `<svg${root}>`,
    `<title>${escapeXml(figure.title)}</title>`,
    `<desc>${escapeXml(figure.description)}</desc>`,
    markupOf(rect(whole, { fill: theme.paper })),
    markupOf(group(shapes, { transform })),
    '</svg>\n',
  ].join('\n');
}

function markupOf({ tag, attributes, text, children = [] }: Shape): string {
  // Tooltips speak of clicking, which a file cannot do.
  if (tag === 'title' || (tag === 'g' && children.length === 0)) return '';
  const inner = text === undefined ? children.map(markupOf).join('') : escapeXml(text);
  const start = `<${tag}${attributesOf(attributes)}`;
  return inner === '' ? `${start}/>` : `${start}>${inner}</${tag}>${tag === 'g' ? '\n' : ''}`;
}

function attributesOf(attributes: Attributes): string {
  let markup = '';
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    markup += ` ${name}="${typeof value === 'number' ? rounded(value) : escapeXml(value)}"`;
  }
  return markup;
}

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

/** XML has no way to write most control characters, or half a surrogate pair. */
export function escapeXml(text: string): string {
  return text
    .replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign)
    .replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd');
}
