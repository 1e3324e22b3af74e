import { anyOf } from '../../text/patterns.ts';

/**
 * What a header or a label means. The weak meanings give way to the strong: an `outcome` ("Result")
 * is the expectation only where no column is `expected`, and a `topic` ("Feature") is the title only
 * where there is no other. A `record` is what testers note about a case or a run of it.
 */
export type Meaning =
  | 'action'
  | 'input'
  | 'expected'
  | 'outcome'
  | 'id'
  | 'number'
  | 'title'
  | 'topic'
  | 'purpose'
  | 'requirements'
  | 'precondition'
  | 'actor'
  | 'record';

const ABBREVIATIONS: readonly (readonly [RegExp, string])[] = [
  [/\bi ?\/ ?p\b|^(exp\w*\W+)(in|ip)\W*$/g, ' input '],
  [/\bo ?\/ ?p\b|\b(op|out)\W*$/g, ' output '],
  [/\bp ?\/ ?f\b/g, 'pass fail'],
  [/\bexp(ect|ected|ectation|cted|ecting|eted)?s?\b|\bexcepted\b/g, 'expected'],
  [/\btc ?id\b/g, 'test case id'],
  [/\btc\b|\btestcases?\b/g, 'test case'],
  [/\b(s|sl|sr|serial)\W*(no|n|number)\b|\b(no|nr|num)\b|[#№]/g, ' number '],
  [/\bdescr?\b/g, 'description'],
  [/\bres\b/g, 'result'],
  [/\breqs?\b/g, 'requirement'],
  [/\brefs?\b/g, 'reference'],
  [/\b(pre|post|set)[ -](?=cond|req|up)/g, '$1'],
  // Zephyr Scale starts its three step columns so.
  [/^test script \(step-by-step\)/g, ''],
];

const RECORD = anyOf(
  'pass passed fail failed status verdict ok success state priority severity type tester',
  'author owner assigned assignee date time duration estimate comment note remark evidence',
  'screenshot attachment defect bug fix version build environment browser device platform',
  'module component section suite folder label tag area path template project cycle execution',
  'automation automated tested created updated designed reviewed approved executed forecast',
  'field',
);
const ACTUAL = anyOf('actual observed observation obtained got happened received real');
const EXPECTED = anyOf('expected should desired anticipated predicted intended assertion then');
const OUTCOME = anyOf(
  'result output outcome response behaviour behavior happen verification verify validation',
  'check',
);
const ACTION = anyOf(
  'action step procedure instruction script operation command event stimulus when how do did',
  'performed activity task interaction',
);
const INPUT = anyOf('input data value parameter argument keystroke');
const PRECONDITION = anyOf('precondition prerequisite setup given assumption');
const PURPOSE = anyOf('purpose objective description goal aim detail');
const TITLE = anyOf('title name summary scenario');
const TOPIC = anyOf(
  'feature function functionality test case try condition story situation workflow',
);
const REQUIREMENTS = anyOf('requirement reference coverage traceability');
const ACTOR = anyOf('actor who player computer');

/** The first rule that fits a header's words gives its meaning. */
const RULES: readonly (readonly [Meaning, RegExp])[] = (
  [
    [
      'record',
      `^(?!.*expected).*\\b${ACTUAL}\\b|\\b(as|meets?|met|match\\w*) expected|expected duration`,
    ],
    [
      'record',
      '^(section|suite|folder|execution|cycle|defect|bug|project) |\\b(by|on)$|shared step',
    ],
    ['input', 'expected input$|additional info|\\b(what|user|you)\\b.* (type|enter)(ed)?$'],
    [
      'expected',
      `\\b${EXPECTED}\\b|(pass|acceptance|success)\\b.* criteri|(correct|required) ${OUTCOME}`,
    ],
    ['precondition', `\\b${PRECONDITION}\\b(?! ${INPUT})|(initial|starting) (state|condition)`],
    ['requirements', `\\b${REQUIREMENTS}\\b`],
    [
      'topic',
      `^what\\b.* (try|test|tested|testing)$|^${TOPIC} (being tested|tested|to test|under test)$`,
    ],
    ['record', `\\b${RECORD}$`],
    [
      'number',
      '^(row|order|number)$|\\b(step|order|row|sequence) (number|id)$|\\bstep (name|title)$',
    ],
    ['id', '^(?:(?:test|case|issue|scenario|item|work) )*(id|key|identifier|number)$'],
    ['action', '\\b(step|how) to '],
    ['outcome', `\\b${OUTCOME}\\b`],
    ['input', `\\b${INPUT}\\b`],
    ['action', `\\b${ACTION}\\b`],
    ['record', `\\b${RECORD}\\b`],
    ['purpose', `\\b${PURPOSE}\\b`],
    ['title', `\\b${TITLE}\\b|^test case$`],
    ['topic', `\\b${TOPIC}$`],
    ['actor', `^${ACTOR}$`],
  ] as const
).map(([meaning, pattern]) => [meaning, new RegExp(pattern)]);

/** The words that headers are made of, beside those that give them a meaning. */
const LINKS = anyOf(
  'what not being testing is the a of to be we you by on for and or as user system host',
  'client player\\d screen id key identifier number row order issue item work additional info',
  'acceptance criteria initial execute reproduce perform taken follow plain text manual',
);
const FIELD_WORD = new RegExp(
  `^(${[RECORD, ACTUAL, EXPECTED, OUTCOME, ACTION, INPUT, PRECONDITION, PURPOSE, TITLE, TOPIC, REQUIREMENTS, ACTOR, LINKS].join('|')})$`,
);
const LONGEST_HEADER = 80;

/** A header in small letters and singular whole words: "Exp. o/p" is `expected output`. */
function wordsOf(header: string): string {
  const spaced = header
    .trim()
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replaceAll('_', ' ');
  return ABBREVIATIONS.reduce(
    (text, [short, long]) => text.replace(short, long),
    spaced.toLowerCase(),
  )
    .replace(/\(s\)|['’]s\b/g, '')
    .replace(/player (\d)/g, 'player$1')
    .replace(/(?<=\w{2}[^\Wsui])s\b/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export function meaningOf(header: string): Meaning | undefined {
  if (header.length > LONGEST_HEADER) return undefined;
  const plain = wordsOf(header);
  return RULES.find(([, pattern]) => pattern.test(plain))?.[0];
}

/** Whether a text has only the words of headers, so that it cannot be the text of a step. */
export function isFieldName(text: string): boolean {
  if (text.length > LONGEST_HEADER) return false;
  return wordsOf(text)
    .split(' ')
    .every((word) => FIELD_WORD.test(word));
}
