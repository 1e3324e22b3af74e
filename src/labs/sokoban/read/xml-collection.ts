import { Parser } from 'htmlparser2';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { MAX_NESTING } from '../../../../machines/kit/limits.ts';
import type { Entry, SourceLine } from './entry.ts';

export function isXml(text: string): boolean {
  return /^\s*<(\?xml|!DOCTYPE|!--|SokobanLevels|LevelCollection|Level\b)/i.test(text);
}

/** Finds the levels of an .slc file. The parser passes over a DOCTYPE, and defines no entities. */
export function readXmlCollection(text: string, checkCount: (count: number) => void): Entry[] {
  const entries: Entry[] = [];
  let level: { title: string | undefined; line: number; rows: SourceLine[] } | undefined;
  let row: { text: string; line: number; indent: number } | undefined;
  let [line, lineStart, scanned, depth] = [1, 0, 0, 0];
  const reach = (offset: number): void => {
    for (; scanned < offset; scanned += 1)
      if (text[scanned] === '\n') [line, lineStart] = [line + 1, scanned + 1];
  };
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        reach(parser.endIndex + 1);
        if (++depth > MAX_NESTING)
          throw new InputError(`tags are nested more than ${MAX_NESTING} deep`, 'close them', {
            line,
          });
        if (name === 'level') level = { title: attributes.id?.trim() || undefined, line, rows: [] };
        if (name === 'l') row = { text: '', line, indent: scanned - lineStart };
      },
      ontext(piece) {
        if (row) row.text += piece.replace(/\u00a0/g, ' ');
      },
      onclosetag(name, isImplied) {
        depth -= 1;
        if (name === 'l' && row) level?.rows.push(row);
        if (name === 'l') row = undefined;
        if (name !== 'level' || !level) return;
        const mend = 'get a whole copy of the file';
        const fault = isImplied
          ? new InputError('its <Level> is never closed', mend, { line })
          : undefined;
        checkCount(entries.push({ ...level, solutions: [], fault }));
        level = undefined;
      },
    },
    { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true },
  );
  parser.end(text);
  return entries;
}
