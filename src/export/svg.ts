import { rgb } from 'd3';
import type { Figure } from '../diagrams/drawing/figure.ts';
import { FONT_FAMILY, FONT_SIZE } from '../diagrams/drawing/font.ts';
import { group, rect, rounded } from '../diagrams/drawing/shape.ts';
import type { Attributes, Shape } from '../diagrams/drawing/shape.ts';
import { PRINT } from '../diagrams/drawing/theme.ts';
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
  const svg = [
    `<svg${root}>`,
    `<title>${escapeXml(figure.title)}</title>`,
    `<desc>${escapeXml(figure.description)}</desc>`,
    markupOf(rect(whole, { fill: theme.paper })),
    markupOf(group(shapes, { transform })),
    '</svg>\n',
  ].join('\n');
  return theme === PRINT ? svg.replace(/(?<= (?:fill|stroke)=")[^"]+/g, greyOf) : svg;
}

function greyOf(colour: string): string {
  const { r, g, b } = rgb(colour);
  const light = 0.299 * r + 0.587 * g + 0.114 * b;
  return Number.isNaN(light) ? colour : rgb(light, light, light).formatHex();
}

function markupOf({ tag, attributes, text, children = [] }: Shape): string {
  // Tooltips, and boxes that widen a click's reach, are for clicking, which a file cannot do.
  if (tag === 'title' || attributes.class === 'reach' || (tag === 'g' && children.length === 0))
    return '';
  // Joined text is one piece. Added up, its many parts would all live until the file is written.
  const inner = text === undefined ? children.map(markupOf).join('') : escapeXml(text);
  const start = `<${tag}${attributesOf(attributes)}`;
  return inner === '' ? `${start}/>` : `${start}>${inner}</${tag}>${tag === 'g' ? '\n' : ''}`;
}

function attributesOf(attributes: Attributes): string {
  let markup = '';
  for (const name in attributes) {
    const value = attributes[name];
    if (value === undefined) continue;
    if (typeof value === 'number') {
      markup += ` ${name}="${Number.isInteger(value) ? value : rounded(value)}"`;
      continue;
    }
    // Word and PDF know no colour with an alpha part.
    if (value.length === 9 && /^#[\da-f]{8}$/i.test(value)) {
      markup += ` ${name}="${value.slice(0, 7)}" ${name}-opacity="${rounded(parseInt(value.slice(7), 16) / 255)}"`;
      continue;
    }
    markup += ` ${name}="${escapeXml(value)}"`;
  }
  return markup;
}

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
};

export function escapeXml(text: string): string {
  if (/^[\w #.,()-]*$/.test(text)) return text;
  return xmlText(text).replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign);
}

/** XML has no way to write most control characters, or half a surrogate pair. The others could command a terminal. */
export function xmlText(text: string): string {
  return text.replace(
    /[^\t\n\r\u0020-\u007e\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu,
    '\ufffd',
  );
}
