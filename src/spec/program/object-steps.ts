import { shortened } from '../../../machines/kit/words.ts';
import { isReference } from '../../trace/memory.ts';
import type { Datum, Memory } from '../../trace/memory.ts';
import { globalsOf, variablesOf } from '../../trace/scopes.ts';
import { primitiveText, show } from '../../trace/show.ts';
import { Mismatch, noteFinding } from '../expect.ts';
import type { World } from '../world.ts';
import type { Action } from './actions.ts';
import { stepsIn } from './landmarks.ts';
import { programStep } from './program-step.ts';
import type { ProgramStep } from './program-step.ts';
import { isSameValue, numberIn } from './same-value.ts';
import { ACTUAL, EXPECTED, THROWN } from './script-parts.ts';
import type { Session } from './session.ts';
import { Unjudged } from './tested.ts';

const CLOSE = 1e-6;

interface At {
  readonly session: Session;
  readonly world: World;
}

/** One of the script's variables, once the step's code has run. */
function valueOf({ session, world }: At, name: string): Datum {
  if (session.isWaiting) throw new Error('The program is waiting for input.');
  if (world.cursor > session.trace.steps) throw new Error('The program has ended.');
  const { memory } = session.contextAt();
  if (memory.isBlind)
    throw new Unjudged("the program's memory is not followed here; check its output instead");
  const frame = memory.frames?.top;
  const all = [...(frame ? variablesOf(memory, frame) : []), ...globalsOf(memory)];
  return all.find(({ address }) => address.key === name)?.value ?? null;
}

const textOf = (memory: Memory, value: Datum): string =>
  isReference(value)
    ? show(memory, value, 3, false)
    : shortened(primitiveText(memory, value), 1000);

function comparing(
  words: string,
  sample: [code: string, expected: string],
  holds: (memory: Memory, actual: Datum, expected: Datum) => boolean,
): ProgramStep {
  return programStep({
    keyword: 'Then',
    pattern: `\`{}\` ${words} \`{}\``,
    example: `\`${sample[0]}\` ${words} \`${sample[1]}\``,
    acts: (code: string, expected: string) => [{ kind: 'compare', code, expected }],
    check(at, code) {
      const [actual, expected] = [valueOf(at, ACTUAL), valueOf(at, EXPECTED)];
      const { memory } = at.session.contextAt();
      noteFinding(`${code}: ${textOf(memory, actual)}`);
      if (holds(memory, actual, expected)) return;
      const wish = `${words.slice('is '.length)} ${textOf(memory, expected)}`.trim();
      throw new Mismatch(code, wish, textOf(memory, actual));
    },
  });
}

function isClose(_: Memory, actual: Datum, expected: Datum): boolean {
  const [one = NaN, other = NaN] = [numberIn(actual), numberIn(expected)];
  return Math.abs(one - other) <= CLOSE * Math.max(1, Math.abs(other));
}

/** A method that is missing throws too, and must not pass for one that refuses. */
function hasOwnThrow({ session, world }: At): boolean {
  const { trace, began, script } = session;
  for (const [[kind, place], step] of stepsIn(trace, world.cursor)) {
    const file = trace.files[trace.places[place]?.[0] ?? 0];
    if (kind === 'throw' && step > began && file?.name !== script) return true;
  }
  return false;
}

function expectThrow(at: At, code: string, type?: string, words = ''): void {
  const thrown = valueOf(at, THROWN);
  const { memory } = at.session.contextAt();
  const wish = `${type ?? 'an exception'}${words && ` with "${words}"`}`;
  if (thrown === null) throw new Mismatch(code, wish, 'accepted');
  const thing = isReference(thrown) ? memory.things.get(thrown.ref) : undefined;
  const fields = thing ? [...thing.fields.values()].map(({ value }) => value) : [thrown];
  // A message may stand in a list, as Python's does in `args`.
  const parts = fields.flatMap((field) => {
    const items = isReference(field) ? memory.things.get(field.ref)?.items : undefined;
    return items?.size ? items.toArray().map(({ value }) => value) : [field];
  });
  const said =
    `${thing?.type.name ?? ''} ${parts.map((part) => textOf(memory, part)).join(' ')}`.trim();
  noteFinding(`${code} throws ${said}`);
  if (!type && !hasOwnThrow(at))
    throw new Mismatch(code, `${wish} from the program`, `${said}, from this step's own code`);
  const texts = [said, ...parts.filter((part) => typeof part === 'string')];
  if (!texts.some((text) => text.includes(words))) throw new Mismatch(code, wish, said);
}

const running = (code: string): Action[] => [{ kind: 'run', code }];

export const OBJECT_STEPS: readonly ProgramStep[] = [
  programStep({
    keyword: 'When',
    pattern: 'I run `{}`',
    example: 'I run `var hero = new Fighter("Aria", 30);`',
    acts: running,
  }),
  programStep({
    keyword: 'When',
    pattern: 'I run this code:',
    example: 'I run this code:',
    argument: '"""\nhero.hit(10);\nhero.heal(5);\n"""',
    acts: running,
  }),
  comparing('is', ['hero.isAlive()', 'true'], isSameValue),
  comparing('is not', ['hero.getHp()', '0'], (...values) => !isSameValue(...values)),
  comparing('is about', ['hero.share()', '0.833333'], isClose),
  programStep({
    keyword: 'Then',
    pattern: '`{}` throws',
    example: '`hero.setHp(-1)` throws',
    acts: (code: string) => [{ kind: 'attempt', code }],
    check: (at, code) => expectThrow(at, code),
  }),
  programStep({
    keyword: 'Then',
    pattern: '`{}` throws `{}`',
    example: '`hero.setHp(-1)` throws `IllegalArgumentException`',
    acts: (code: string, type: string) => [{ kind: 'attempt', code, type }],
    check: expectThrow,
  }),
  programStep({
    keyword: 'Then',
    pattern: '`{}` throws with {string}',
    example: '`hero.setHp(-1)` throws with "negative"',
    acts: (...[code]: [code: string, words: string]) => [{ kind: 'attempt', code }],
    check: (at, code, words) => expectThrow(at, code, undefined, words),
  }),
];
