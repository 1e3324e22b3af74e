/** What stands above a test table. */
export interface Preamble {
  title: string;
  readonly purpose: string[];
  readonly requirements: string[];
  readonly procedure: string[];
}

const SECTIONS = [
  ['title', /^(title|name|test (case )?name)$/i],
  ['requirements', /^(requirements?( traceability| ids?)?|traceability|references)$/i],
  ['purpose', /^(purpose|objectives?|description|goal|summary)$/i],
  ['procedure', /^(procedure|pre-?conditions?|prerequisites?|set-? ?up|test data|(test )?steps)$/i],
] as const;

export function startsCase(text: string): boolean {
  return (
    /^(test ?case|TC)[\s#:-]*(no\.?\s*)?\d/i.test(text) && text.length < 120 && !text.endsWith('.')
  );
}

export function startsSection(text: string): boolean {
  return (
    text.includes(':') &&
    SECTIONS.some(([, label]) => label.test(text.slice(0, text.indexOf(':')).trim()))
  );
}

/** "32 and 33", "REQ-4.1, REQ-7", or the range "3-5". */
export function requirementsIn(text: string): string[] {
  return [...text.matchAll(/(\d+(?:\.\d+)*)(?:\s*(?:-|–|to|through)\s*(\d+)\b)?/g)].flatMap(
    ([, first = '', last]) => {
      const count = Number(last) - Number(first) + 1;
      if (last === undefined) return [first];
      return Number.isInteger(count) && count > 1 && count <= 100
        ? Array.from({ length: count }, (_, index) => String(Number(first) + index))
        : [first, last];
    },
  );
}

export function readPreamble(paragraphs: readonly string[]): Preamble {
  const found: Preamble = { title: '', purpose: [], requirements: [], procedure: [] };
  let section: (typeof SECTIONS)[number][0] | undefined;
  for (const whole of paragraphs) {
    const [, label = '', rest = ''] = /^([^:]*):?\s*(.*)$/.exec(whole) ?? [];
    const named = SECTIONS.find(([, pattern]) => pattern.test(label.trim()))?.[0];
    section = named ?? section;
    const text = (named ? rest : whole).replace(/^\d+[.)]\s+/, '');
    if (text === '') continue;
    if (!named && startsCase(text)) {
      if (found.title) found.purpose.push(found.title);
      [found.title, section] = [text, undefined];
    } else if (section === 'requirements' || (!section && /^requirements? \d/i.test(text))) {
      found.requirements.push(...requirementsIn(text));
    } else if (section === 'title') {
      [found.title, section] = [found.title ? `${found.title}: ${text}` : text, undefined];
    } else if (section) found[section].push(text);
    else if (/\btest case #?\d/i.test(text)) found.procedure.push(text);
    else if (found.title) found.purpose.push(text);
    else found.title = text;
  }
  return found;
}
