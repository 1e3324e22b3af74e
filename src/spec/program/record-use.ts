import { argumentsText } from '../../sources/arguments.ts';
import { DEFAULT_SEED } from '../../timeline/new-run.ts';
import { givenStep, saying, thenStep, whenStep } from '../recording.ts';
import { stringParameter } from '../scenario-text.ts';
import type { WrittenStep } from '../scenario-text.ts';
import { SCENARIO_MAX_STEPS, World } from '../world.ts';
import type { Action } from './actions.ts';
import { printed } from './console-steps.ts';
import { Session } from './session.ts';
import type { Take, Tested } from './tested.ts';
import { asSeen } from './text-steps.ts';
import { STARTS, textStep, typingStep } from './written.ts';

const MOST_LINES = 30;
/** What a feature file cannot hold as it is. */
const UNWRITABLE = /[^\P{Cc}\n\t]|[\p{Zl}\p{Zp}\u00a0\u2007\u202f\u200b\ufeff]/u;

/** A long text is known by its end, and one with terminal codes by its last line that has none. */
function checkOf(subject: string, whole: string): WrittenStep[] {
  const text = asSeen(whole.replaceAll('\r\n', '\n'));
  const lines = text.split('\n');
  if (UNWRITABLE.test(text)) {
    const plain = lines.findLast((line) => line.trim() && !UNWRITABLE.test(line));
    return plain ? saying(`${subject} contains`, plain) : [];
  }
  if (lines.length <= MOST_LINES) return [textStep(subject, 'is', text)];
  return [textStep(subject, 'contains', asSeen(lines.slice(-MOST_LINES / 3).join('\n')))];
}

function stepFor(action: Action): WrittenStep {
  if (action.kind === 'type') return typingStep(action.line);
  if (action.kind !== 'start') return whenStep('I end the input');
  const words = stringParameter(argumentsText(action.args));
  return action.args.length > 0 ? whenStep(`${STARTS.text} with the arguments ${words}`) : STARTS;
}

/** The steps of a scenario that uses a program as someone has, and expects what it did. Throws at a fault. */
export async function recordUse(
  tested: Tested,
  use: Pick<Take, 'args' | 'typed' | 'isInputEnded' | 'seed' | 'maxSteps'>,
): Promise<WrittenStep[]> {
  const { args, typed, isInputEnded, seed, maxSteps } = use;
  const actions: Action[] = [
    { kind: 'start', args },
    ...typed.map((line): Action => ({ kind: 'type', line })),
    ...(isInputEnded ? [{ kind: 'end' } as const] : []),
  ];
  const world = new World({ labs: [] });
  const session = new Session(world, tested, actions);
  session.arrange({ seed, maxSteps });
  const steps: WrittenStep[] = [];
  for (const action of actions) {
    if (steps.length > 0 && !session.isWaiting) break;
    await session.act(action);
    steps.push(stepFor(action), ...checkOf('the output', printed(session, 'output')));
  }
  const { exitCode = 0, written = [], steps: length } = session.trace;
  const isLong = length + 1 >= SCENARIO_MAX_STEPS;
  return [
    ...((seed ?? DEFAULT_SEED) === DEFAULT_SEED ? [] : [givenStep(`the seed is ${seed}`)]),
    ...(isLong ? [givenStep(`the step limit is ${maxSteps}`)] : []),
    ...steps,
    ...written.flatMap(({ name, text }) =>
      text === undefined ? [] : checkOf(`the file ${stringParameter(name)}`, text),
    ),
    thenStep(`the program ${session.isWaiting ? 'waits for input' : `exits with ${exitCode}`}`),
  ];
}
