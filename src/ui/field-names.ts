import type { LabOption } from '../timeline/new-run.ts';

/** The label of each flag's field in the page. A lab adds its own as it loads. */
const LABELS = new Map([
  ['seed', 'Seed'],
  ['main', 'Main file'],
  ['program', 'Program'],
]);

/** Flags for work that only the command line can do. */
const COMMAND_LINE_ONLY = /--(?:lab|log|java|command|bot-command)(?![\w-])/.source;

/** The user's own text, which a message quotes, is matched only so that it is passed over. */
const MENTIONS = new RegExp(
  [
    /(?<quotation>"(?:[^"\\]|\\.)*")/.source,
    // An aside that only names a flag has no use in the page.
    /(?<aside> \(--[a-z-]+ FILE\))/.source,
    `(?<elsewhere>(?:with )?${COMMAND_LINE_ONLY}(?:(?:,| or| and) ${COMMAND_LINE_ONLY})*)`,
    /(?<![\w-])--(?<flag>[a-z][a-z-]*)(?: (?<value>\d+|[A-Z]{2,}(?:,[A-Z]+)*)\b)?/.source,
  ].join('|'),
  'g',
);

export function nameFields(options: readonly LabOption[]): void {
  for (const { name, label } of options) LABELS.set(name, label);
}

/** A message, guess or warning that was written for the command line, with fields in place of its flags. */
export function inPageWords(message: string): string {
  return message.replace(MENTIONS, (mention, ...match) => {
    const {
      aside,
      elsewhere,
      flag = '',
      value,
    } = match.at(-1) as Record<string, string | undefined>;
    if (aside) return '';
    if (elsewhere) return `${elsewhere.startsWith('with') ? 'on ' : ''}the command line`;
    const label = LABELS.get(flag);
    return label ? `${value ? `${value} in ` : ''}the ${label} field` : mention;
  });
}
