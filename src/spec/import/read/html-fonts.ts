import type { Font } from './cell-builder.ts';

const OF_TAGS = new Map<string, Font>([
  ['i', { italic: true }],
  ['em', { italic: true }],
  ['u', { underline: true }],
  ['ins', { underline: true }],
  ['s', { struck: true }],
  ['del', { struck: true }],
  ['strike', { struck: true }],
]);

function fontIn(declarations: string): Font {
  const valueOf = (property: RegExp): string | undefined =>
    declarations.split(';').findLast((one) => property.test(one));
  const slant = valueOf(/^\s*font-style\s*:/i);
  const line = valueOf(/^\s*text-decoration(-line)?\s*:/i);
  return {
    ...(slant && { italic: /italic|oblique/i.test(slant) }),
    ...(line && { underline: /underline/i.test(line), struck: /line-through/i.test(line) }),
    ...(valueOf(/^\s*display\s*:\s*none/i) && { hidden: true }),
  };
}

/** The fonts that a page's tags and style sheets give. Office and Google Docs style by class alone. */
export class HtmlFonts {
  private readonly rules = new Map<string, Font>();

  addStyleSheet(css: string): void {
    // What stands in a block such as `@media print` is not what the screen shows.
    let depth = 0;
    let selectors = '';
    for (const [, text = '', brace] of css
      .replace(/\/\*[^]*?(\*\/|$)|<!--|-->/g, '')
      .matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === '{' && depth++ === 0) selectors = text.slice(text.lastIndexOf(';') + 1);
      if (brace !== '}' || --depth !== 0) continue;
      const font = fontIn(text);
      for (const selector of selectors.split(',')) {
        // Google Sheets puts every rule under the table's own classes.
        const last = selector.trim().split(/\s+/).at(-1) ?? '';
        const key = last.includes('.') ? last : selector.trim();
        this.rules.set(key, { ...this.rules.get(key), ...font });
      }
    }
  }

  of(tag: string, attributes: Readonly<Record<string, string>>, outer: Font): Font {
    const classes = attributes.class?.split(/\s+/) ?? [];
    const selectors = [tag, ...classes.flatMap((name) => [`.${name}`, `${tag}.${name}`])];
    const own = [
      OF_TAGS.get(tag),
      ...selectors.map((selector) => this.rules.get(selector)),
      fontIn(attributes.style ?? ''),
    ].reduce<Font>((font, more) => ({ ...font, ...more }), {});
    // Slant is inherited and can be switched off. A line is drawn through all that its element holds.
    return {
      italic: own.italic ?? outer.italic,
      underline: own.underline || outer.underline,
      struck: own.struck || outer.struck,
      hidden: own.hidden || 'hidden' in attributes || outer.hidden,
    };
  }
}
