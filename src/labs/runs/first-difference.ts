import type { Message, Value } from '../../../machines/kit/message.ts';
import { shownValue } from '../../timeline/condition/shown-value.ts';
import { firstStepWhere, stepsWhere } from '../../timeline/search.ts';
import type { Pause } from '../../timeline/search.ts';
import type { Moment, Timeline } from '../../timeline/timeline.ts';
import { lineText } from '../../trace/console.ts';
import type { Traced } from '../../trace/trace-source.ts';
import type { Assignment } from '../assignment.ts';
import type { Lab } from '../lab.ts';
import { recordedOf } from './open-run.ts';
import type { OpenRun } from './open-run.ts';

const MOST_RESULTS = 500;

/** The first step of `one` at which the two runs do something different. Captions do not count. */
export async function firstDifference(
  one: OpenRun,
  other: OpenRun,
  pause: Pause,
): Promise<number | undefined> {
  if (one.lab.stage) return firstOtherDeed(one.timeline, other.timeline, pause);
  const assignment = recordedOf(one) && (await one.lab.assignment?.());
  return assignment
    ? firstOtherMove(assignment, one.timeline, other.timeline, pause)
    : firstOtherStep(one.lab, one.timeline, other.timeline, pause);
}

/** Two of a lab's own runs part in a call, an answer, a variable or the result, or where only one goes on. */
async function firstOtherStep(
  lab: Lab,
  one: Timeline,
  other: Timeline,
  pause: Pause,
): Promise<number | undefined> {
  const differs = (moment: Moment): boolean =>
    !other.has(moment.step) || !doTheSame(lab, moment, other.momentAt(moment.step));
  const found = (await stepsWhere(one, 1, differs, pause).next()).value as Moment | undefined;
  const agreed = found ? found.step - 1 : one.last;
  // A bug can spoil the board without a call. A result may be as large as the board, so few are looked at.
  const resultAt = (timeline: Timeline, step: number): string =>
    JSON.stringify(lab.result(timeline.momentAt(step).context));
  const hasParted = (step: number): boolean => resultAt(one, step) !== resultAt(other, step);
  const stride = Math.ceil((agreed + 1) / MOST_RESULTS);
  for (let step = agreed % stride; step <= agreed; step += stride) {
    await pause();
    if (hasParted(step)) return firstStepWhere(step, (at) => at > step - stride && hasParted(at));
  }
  const ended = [one, other].filter((timeline) => !timeline.has(agreed + 1));
  // To be stopped at a limit is nothing that a run does.
  return ended.length === 2 || ended[0]?.status === 'limit' ? undefined : agreed + 1;
}

/** One algorithm may have a parameter or a variable that the other lacks, so only what both have counts. */
function doTheSame(lab: Lab, one: Moment, other: Moment): boolean {
  if (!areAlike(deedsIn(one.messages), deedsIn(other.messages))) return false;
  const theirs = lab.variables(other.context);
  return Object.entries(lab.variables(one.context)).every(
    ([name, value]) =>
      value === theirs[name] ||
      [value, theirs[name]].some((text) => shownValue(text).kind === 'absent'),
  );
}

function areAlike(deeds: Value[][], others: Value[][]): boolean {
  const isMatched = (deed: Value[], index: number): boolean =>
    deed.every((part, place) => part === (others[index]?.[place] ?? part));
  return deeds.length === others.length && deeds.every(isMatched);
}

/** The calls and the answers. The receiver is left out, as two bots are of different classes from the start. */
function deedsIn(messages: readonly Message[]): Value[][] {
  return messages.flatMap((message) => {
    if (message.kind === 'call') return [[message.operation, ...message.values]];
    return message.kind === 'end' && message.value !== undefined ? [['return', message.value]] : [];
  });
}

/** Two programs have other lines, so their calls, answers and printing are compared in order. */
async function firstOtherDeed(
  one: Timeline,
  other: Timeline,
  pause: Pause,
): Promise<number | undefined> {
  const deedsAt = ({ step, context, messages }: Moment): Value[][] => {
    const { console } = context as Traced;
    const line = console.get(console.length - 1);
    return line?.step === step ? [['print', lineText(line)]] : deedsIn(messages);
  };
  const doing = (timeline: Timeline): AsyncGenerator<Moment> =>
    stepsWhere(timeline, 1, (moment) => deedsAt(moment).length > 0, pause);
  const expected = doing(other);
  for await (const moment of doing(one)) {
    const wanted = await expected.next();
    if (wanted.done || !areAlike(deedsAt(moment), deedsAt(wanted.value))) return moment.step;
  }
  return (await expected.next()).done ? undefined : one.last;
}

/** A student's code takes other steps than the lab's machine, so their moves are compared in order. */
async function firstOtherMove(
  assignment: Assignment,
  student: Timeline,
  own: Timeline,
  pause: Pause,
): Promise<number | undefined> {
  const movesOf = (timeline: Timeline): AsyncGenerator<Moment> => {
    let made = 0;
    const isMove = ({ context }: Moment): boolean => {
      const before = made;
      made = assignment.movesMade(context);
      return made > before || assignment.misstep?.(context) !== undefined;
    };
    return stepsWhere(timeline, 1, isMove, pause);
  };
  const squareAt = ({ context }: Moment): string | undefined =>
    assignment.squareOf(context)?.join();
  const expected = movesOf(own);
  for await (const move of movesOf(student)) {
    const wanted = await expected.next();
    if (
      wanted.done ||
      assignment.misstep?.(move.context) ||
      squareAt(move) !== squareAt(wanted.value)
    )
      return move.step;
  }
  return (await expected.next()).done ? undefined : student.last;
}
