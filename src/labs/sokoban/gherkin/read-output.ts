import { nameOf } from '../../../../machines/sokoban/request.ts';
import { plainWords } from './plain-words.ts';
import { distanceText, onScreen } from './wording.ts';

/** Whose screen a sentence is about, and whose robot "it" is. Reading a sentence may change `robot`. */
export interface Topic {
  readonly screen: number;
  robot: number;
}

const COUNTER = '(move|push)(?:e?s)?(?: field| counter| count)?s?';
const READS = 'reads?|shows?|displays?|is|are|be';
const IS_SET = '(?:(?:is|are|be) )?(?:re)?sets? to|(?:returns?|go(?:es)? back) to';
const ROBOT = /^(?:player(\d)(?:'s robot)?|robot|it) /;
/** "The Moves and Pushes fields are reset to 0" says the same of each. */
const BOTH_FIELDS =
  /^(?:both )?(player\d's |)(moves?|push(?:es)?) and (moves?|push(?:es)?)( \D*\d+)$/;
const WAY = '(up|down|left|right)';
const FAR = String.raw`(?:back )?(?:${WAY} (?:by )?(\d+) spaces|(\d+) spaces (?:back )?${WAY})`;

type Reader = (found: readonly (string | undefined)[], robot: string) => string;

const far = ([way, count, otherCount, otherWay]: Parameters<Reader>[0]): string =>
  distanceText(way ?? otherWay ?? '', Number(count ?? otherCount));

/** The clauses that are understood, in plain words and less their robot. */
const CLAUSES: readonly (readonly [string, Reader])[] = [
  [`(?:moves?|goes|walks?) ${FAR}`, (found, robot) => `${robot} moves ${far(found)}`],
  [
    `with crate (?:both )?moves? ${FAR}`,
    (found, robot) => `${robot} and the crate move ${far(found)}`,
  ],
  [
    `(?:push(?:es)? crate|crate (?:moves?|is pushed)) ${FAR}`,
    (found) => `the crate moves ${far(found)}`,
  ],
  [
    "(?:does not|doesn't|cannot|not) move|stays(?: put| where it is)?",
    (_, robot) => `${robot} does not move`,
  ],
  ["crate (?:does not|doesn't|not) move|no crate moves", () => 'no crate moves'],
  [
    '(?:is|be|stands) (?:directly |just |immediately )?(above|below|left of|right of) crate',
    ([side], robot) => `${robot} is directly ${side ?? ''} the crate`,
  ],
  [
    String.raw`${COUNTER}(?: both)?(?: still)?(?: (?:${READS}|${IS_SET})| ?[=:])? ?(\d+)`,
    ([field, count]) => `the ${field === 'move' ? 'Moves' : 'Pushes'} field reads ${count ?? ''}`,
  ],
];
const PATTERNS = CLAUSES.map(([pattern, read]) => [new RegExp(`^(?:${pattern})$`), read] as const);

/** The player whose robot a paragraph starts with. */
export function playerNamedIn(paragraph: string): number | undefined {
  const number = /\bplayer(\d)/.exec(plainWords(paragraph))?.[1];
  return number === undefined ? undefined : Number(number);
}

export function isAboutRobot(paragraph: string): boolean {
  return /^(player\d|robot)\b/.test(plainWords(paragraph));
}

/** A sentence of the Expected Output column as steps, or `undefined` if any of it is not understood. */
export function readChecks(sentence: string, topic: Topic): string[] | undefined {
  const words = plainWords(sentence)
    .replace(/\b(robot|player\d|it) and crate\b/g, '$1 with crate')
    .replace(BOTH_FIELDS, '$1$2$4 and $1$3$4');
  const checks = words.split(/,? and |, /).map((clause) => checkIn(clause, topic));
  return checks.every((check) => check !== undefined) ? checks : undefined;
}

function checkIn(clause: string, topic: Topic): string | undefined {
  if (
    /^(sokoban )?(program|game|application|window|sokoban) (terminate|exit|close|end|quit)s?$/.test(
      clause,
    )
  )
    return `${nameOf(topic.screen)}'s Sokoban program terminates`;
  if (/^(screen|window|game|program) (stays|remains|is)( still)? open$/.test(clause))
    return `${nameOf(topic.screen)}'s screen is open`;
  if (/^(level|puzzle) is (solved|complete)$/.test(clause)) return 'the level is solved';
  const [owner, screen] = /^player(\d)'s (?=move|push)/.exec(clause) ?? [];
  if (owner) return checkIn(clause.slice(owner.length), { ...topic, screen: Number(screen) });
  const [subject = '', number] = ROBOT.exec(clause) ?? [];
  if (number) topic.robot = Number(number);
  for (const [pattern, read] of PATTERNS) {
    const text = pattern.exec(clause.slice(subject.length));
    if (text) return onScreen(topic.screen, read(text.slice(1), `${nameOf(topic.robot)}'s robot`));
  }
  return undefined;
}
