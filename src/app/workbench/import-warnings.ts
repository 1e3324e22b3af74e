import { capitalised, counted } from '../../../machines/kit/words.ts';
import type { Warning } from '../../spec/import/import-cases.ts';

/** An import's warnings for the page. A notice is soon gone, so all of them also head the feature. */
export function worded(warnings: readonly Warning[]): { comments: string; notice?: string } {
  const sentences = warnings.map(({ where, text, needsLab }) => {
    const place = typeof where === 'object' ? `line ${where.line}` : where;
    const mend = needsLab ? ' Choose it under Lab, in Import.' : '';
    return `${place ? `${capitalised(place)}: ` : ''}${text}${mend}`;
  });
  const [first] = sentences;
  if (!first) return { comments: '' };
  const more = `The import has ${counted(sentences.length, 'warning')}, listed at the top of the feature.`;
  return {
    comments: `${sentences.map((sentence) => `# Warning. ${sentence}\n`).join('')}\n`,
    notice: sentences.length === 1 ? first : `${more} ${first}`,
  };
}
