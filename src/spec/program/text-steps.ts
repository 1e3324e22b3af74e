import { InputError } from '../../../machines/kit/input-error.ts';
import { shortened } from '../../../machines/kit/words.ts';
import { Mismatch, noteFinding } from '../expect.ts';
import { stepsIn } from './landmarks.ts';
import { Blame, programStep } from './program-step.ts';
import type { ProgramStep } from './program-step.ts';
import type { Session } from './session.ts';

const MOST_SHOWN = 4000;
/** A pattern runs outside the sandbox, where nothing can stop it. */
const MOST_MATCHED = 100_000;

interface Way {
  readonly words: string;
  readonly sample: string;
  /** What was expected, for a failure's sentence. */
  wish(wanted: string): string;
  holds(text: string, wanted: string): boolean;
  /** How many lines of a text that does not hold are beyond blame. Without it, all but the last are. */
  goodLines?(text: string, wanted: string): number;
}

/** Spaces at the end of a line, and blank lines at either end, are not seen on a screen. */
export const asSeen = (text: string): string =>
  text
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();

function patternOf(source: string): RegExp {
  try {
    return new RegExp(source, 'm');
  } catch (error) {
    throw new InputError((error as Error).message, 'put a \\ before a sign that is meant as it is');
  }
}

const inQuotes = (text: string): string => (text.includes('\n') ? text : `"${text}"`);
const contains = (text: string, part: string): boolean =>
  text.includes(part) || (part.includes('\n') && asSeen(text).includes(asSeen(part)));

const breaksIn = (text: string): number => text.split('\n').length - 1;

const WAYS: readonly Way[] = [
  {
    words: 'contains',
    sample: 'Courtyard',
    wish: (wanted) => (wanted.includes('\n') ? wanted : `text with "${wanted}" in it`),
    holds: contains,
  },
  {
    words: 'does not contain',
    sample: 'Error',
    wish: (wanted) => `text without ${inQuotes(wanted)}`,
    holds: (text, wanted) => !contains(text, wanted),
    goodLines: (text, wanted) => breaksIn(text.slice(0, text.indexOf(wanted))),
  },
  {
    words: 'is/equals',
    sample: 'Total: 7',
    wish: (wanted) => inQuotes(asSeen(wanted)),
    holds: (text, wanted) => asSeen(text) === asSeen(wanted),
    goodLines(text, wanted) {
      const [lines, wishes] = [asSeen(text).split('\n'), asSeen(wanted).split('\n')];
      const wrong = lines.findIndex((line, index) => line !== wishes[index]);
      return breaksIn(/^\s*/.exec(text)?.[0] ?? '') + (wrong < 0 ? lines.length : wrong);
    },
  },
  {
    words: 'matches',
    sample: 'Total: \\d+',
    wish: (wanted) => `text that matches ${wanted}`,
    holds: (text, wanted) => patternOf(wanted).test(text.slice(0, MOST_MATCHED)),
  },
];

interface Source<Fetched> {
  /** The start of each pattern, and of each example. */
  readonly subject: string;
  readonly sample?: string;
  /** Set where the text was printed. */
  readonly stream?: 'output' | 'error';
  fetch?(this: void, session: Session): Promise<Fetched>;
  /** Gets the subject's own values. */
  read(session: Session, fetched: Fetched, values: string[]): [what: string, text: string];
}

/** The step that printed a stream's line, counted from 0 at the last line typed; or else its last. */
function printingStep(
  { trace, mark }: Session,
  stream: 'output' | 'error',
  line: number,
  cursor: number,
): number | undefined {
  let [breaks, last]: [number, number?] = [0];
  for (const [event, step] of stepsIn(trace, cursor)) {
    if (step <= mark || event[0] !== stream) continue;
    last = step;
    if ((breaks += breaksIn(event[2])) > line) break;
  }
  return last;
}

/** Every way to check one text: against a string, and against a doc string. */
export function textSteps<Fetched>(source: Source<Fetched>): ProgramStep[] {
  const { subject, sample = subject, stream, fetch } = source;
  return WAYS.flatMap((way) => {
    const example = `${sample} ${way.words.replace(/\/.*/, '')}`;
    const forms = [
      { pattern: `${subject} ${way.words} {string}`, example: `${example} "${way.sample}"` },
      ...(way.words !== 'matches'
        ? [
            {
              // The colon would belong to the last choice alone.
              pattern: `${subject} ${way.words.replaceAll('/', ':/')}:`,
              example: `${example}:`,
              argument: `"""\n${way.sample}\n"""`,
            },
          ]
        : []),
    ];
    return forms.map((form) =>
      programStep({
        keyword: 'Then',
        ...form,
        fetch,
        check({ session, world, fetched }, ...values: string[]) {
          const wanted = values.at(-1) ?? '';
          const [what, whole] = source.read(session, fetched, values.slice(0, -1));
          const text = whole.replaceAll('\r\n', '\n');
          const seen = inQuotes(shortened(asSeen(text), MOST_SHOWN));
          noteFinding(seen.includes('\n') ? { what, board: seen } : `${what}: ${seen}`);
          if (way.holds(text, wanted)) return;
          const mismatch = new Mismatch(what, way.wish(wanted), seen);
          const good = way.goodLines?.(text, wanted) ?? breaksIn(text) - 1;
          const step = stream && printingStep(session, stream, good, world.cursor);
          throw step ? new Blame(mismatch, step) : mismatch;
        },
      }),
    );
  });
}
