import { isStatement } from './grammar.ts';

// What a table's words say of a console. Where they may be a description, they say nothing: a step
// that stays undefined is seen, and one that checks the wrong text blames the program.

const QUOTATION = /"([^"]*)"|“([^”]*)”|`([^`]*)`|(?<!\w)['‘]([^'’]*)['’](?!\w)/;
const PROGRAM = '(the )?(program|application|app|game|system|console)';
const STARTS = new RegExp(
  `^(I |the user )?(re)?(start|run|launch|open|execute)s? ${PROGRAM}( again)?$`,
  'i',
);
const ENDS = new RegExp(
  `^${PROGRAM} (should |will )?(terminate|end|exit|quit|close|stop)s?( normally)?$`,
  'i',
);
const TYPING = '(I |(the )?user )?(type|enter|input)s?( in)?';
const TYPES = new RegExp(`^${TYPING}\\b`, 'i');
const TYPES_IT = new RegExp(
  `^${TYPING}:? (the \\w+ )?@( (and|then) (press|hit) (enter|return))?$`,
  'i',
);
const NOTHING = /^(n\/?a|none|nothing|no input|[-–—]+)$/i;
const EMPTY_LINE =
  /^[(<[]?(empty( line)?|blank( line)?|(press )?(the )?(enter|return)( key)?)[)>\]]?$/i;
const SHOW = '(print|display|show|output|say|read)s?';
const SHOWN = '(printed|displayed|shown|output)';
const SHOWS_IT = new RegExp(
  `^((${PROGRAM} |(the )?(output|screen) )?(should |will )?${SHOW}:? )?((the |an? )?(error )?(message|text|line|prompt|output|error):? )?@` +
    `( (appears|(is|should be|will be) ${SHOWN}))?$`,
  'i',
);
const HIDES_IT = new RegExp(
  `^((the |an? )?(message|text|line) )?@ (is not|should not be) ${SHOWN}$`,
  'i',
);
/** Words with which a tester speaks about a screen or a value. */
const DESCRIBES = new RegExp(
  `^(the|an?|no|all|each|every|both)\\s|\\b(${SHOW}|${SHOWN}|appears?|should|shall|must|will|message|prompt(s|ed)?|menu|screen|user|returns?|throws?|same as|e\\.g|etc)\\b`,
  'i',
);
const DESCRIBES_INPUT =
  /^(press|click|tap|hit|enter|type|select|choose|any|some|valid|invalid|same)\b.|\b(the|an?|e\.g|etc|or)\s|\w\s*[:=]\s|\w=|[<>]|\.\.\.|…/i;

const bare = (text: string): string => text.trim().replace(/[.;]$/, '');

/** What a sentence quotes, if the rest of it, with @ for the quotation, is of a form. */
function quotedIn(sentence: string, form: RegExp): string | undefined {
  const [whole, ...ways] = QUOTATION.exec(sentence) ?? [];
  return whole && form.test(bare(sentence.replace(QUOTATION, '@'))) ? ways.join('') : undefined;
}

export const startsProgram = (sentence: string): boolean => STARTS.test(bare(sentence));
export const endsProgram = (sentence: string): boolean => ENDS.test(bare(sentence));
export const isNothing = (cell: string): boolean => NOTHING.test(bare(cell));

/** The line of `Type "go north"` or `Enter 5`. */
export function typedBy(sentence: string): string | undefined {
  return quotedIn(
    bare(sentence).replace(/(?<=\s)-?\d+(\.\d+)?(?=\s|$)(?![^"]*"$)/, '"$&"'),
    TYPES_IT,
  );
}

/** The line that a paragraph of the Input column is, beside the row's action. */
export function lineIn(input: string, action: string): string | undefined {
  const said = quotedIn(input, /^@$/) ?? typedBy(input);
  if (said !== undefined) return said;
  if (EMPTY_LINE.test(input)) return '';
  const isProse = DESCRIBES_INPUT.test(input) || isStatement(input);
  return !isProse || (TYPES.test(action) && /\b(command|line|text)\b/i.test(action))
    ? input
    : undefined;
}

interface Printed {
  readonly text: string;
  readonly isAbsent: boolean;
}

/** The text that a sentence quotes as printed, or as not printed. */
export function quotedOutput(sentence: string): Printed | undefined {
  const absent = quotedIn(sentence, HIDES_IT);
  const text = absent ?? quotedIn(sentence, SHOWS_IT);
  return text ? { text, isAbsent: absent !== undefined } : undefined;
}

/** Whether a paragraph of the Expected Output column reads as the program's own words. */
export const isLiteral = (paragraph: string): boolean =>
  !DESCRIBES.test(paragraph) && !QUOTATION.test(paragraph);
