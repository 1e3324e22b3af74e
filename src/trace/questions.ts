import { shortened } from '../../machines/kit/words.ts';
import { callLabel, callStartedAt } from '../timeline/call-text.ts';
import type { Question } from '../timeline/question.ts';
import type { Moment, Timeline } from '../timeline/timeline.ts';
import { cellAt, isReference } from './memory.ts';
import type { Memory } from './memory.ts';
import { primitiveText } from './show.ts';
import { addressText } from './telling.ts';
import type { Traced } from './trace-source.ts';

/** How far into a run its branches and its results are looked for. */
const SURVEYED_STEPS = 20_000;
const MOST_CHOICES = 4;
const SCATTER = 0x9e3779b1;
const RETURNS = 'None: the call ends';

type Run = Timeline<Traced>;

/** The answer among other likely values, in an order that does not give it away. */
function choicesAmong(
  answer: string,
  others: readonly string[],
  { spelling, step }: Memory,
): string[] {
  const number = Number(answer);
  // A choice without the answer's `.0` would give itself away.
  const spell = (one: number): string => (answer.endsWith('.0') ? one.toFixed(1) : String(one));
  // The step scatters the answer's place among its neighbours, none of which is negative unless it is.
  const scattered = Math.imul(step, SCATTER) >>> 30;
  const below = number < 0 ? scattered : Math.min(scattered, Math.floor(number));
  const near = Number.isFinite(number)
    ? Array.from({ length: MOST_CHOICES }, (_, at) => spell(number + (at - below)))
    : [];
  const opposite =
    answer === spelling.true ? [spelling.false] : answer === spelling.false ? [spelling.true] : [];
  const isAlike = (other: string): boolean =>
    Number.isFinite(Number(other)) === Number.isFinite(number);
  const pool =
    opposite.length > 0 ? opposite : [...others.filter(isAlike).slice(0, 2), ...near, ...others];
  return [...new Set([answer, ...pool])]
    .slice(0, MOST_CHOICES)
    .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }));
}

function textOf({ program }: Run, id: string | undefined): string {
  const place = id === undefined ? undefined : program.recorded?.placeOf(id);
  return (place && program.listing[place.file]?.[place.line - 1]?.text.trim()) ?? '';
}

function resultQuestion({ step, context }: Moment<Traced>, timeline: Run): Question | undefined {
  const started = callStartedAt(timeline.calls, step);
  if (!started || !timeline.program.treeOperations?.includes(started.operation)) return undefined;
  timeline.recordTo(step + SURVEYED_STEPS);
  const call = timeline.calls.at(started.id);
  if (call.result === undefined) return undefined;
  if (timeline.momentAt(call.endStep).context.memory.leaving?.how !== 'return') return undefined;
  const others: string[] = [];
  for (
    let id = Math.max(0, call.id - 50);
    id < Math.min(timeline.calls.count, call.id + 50);
    id += 1
  ) {
    const { operation, result } = timeline.calls.at(id);
    if (operation === call.operation && result !== undefined) others.push(String(result));
  }
  const answer = String(call.result);
  const [label, choices] = [
    callLabel(call),
    choicesAmong(
      answer,
      others.filter((one) => one !== answer),
      context.memory,
    ),
  ];
  if (choices.length < 2) return undefined;
  const reason = `${label} returns ${answer}, from “${shortened(textOf(timeline, timeline.lineAt(call.endStep)), 60)}”.`;
  return {
    prompt: `What does ${label} return?`,
    choices,
    answer,
    reason,
    answerStep: call.endStep,
    hasInner: true,
  };
}

function valueQuestion(
  { step, line, context }: Moment<Traced>,
  timeline: Run,
): Question | undefined {
  if (!timeline.has(step + 1) || timeline.nestingAt(step + 1) > timeline.nestingAt(step))
    return undefined;
  const { memory } = timeline.momentAt(step + 1).context;
  const written = memory.written.filter((address) => cellAt(memory, address));
  const [address] = written;
  const value = address && cellAt(memory, address)?.value;
  if (written.length !== 1 || !address || value === undefined || isReference(value))
    return undefined;
  const [answer, text] = [primitiveText(memory, value), textOf(timeline, line)];
  const was = cellAt(context.memory, address)?.value;
  // There is nothing to work out where the line spells the value, or only counts.
  const words = text.replaceAll("'", '"').split(/[\s=;,()]+/);
  if (
    words.includes(answer.replaceAll("'", '"')) ||
    /\+\+|--|[+-]= 1$|^for\b/.test(text) ||
    address.part === 'entries'
  )
    return undefined;
  const choices = choicesAmong(
    answer,
    was === undefined || isReference(was) ? [] : [primitiveText(memory, was)],
    memory,
  );
  if (choices.length < 2) return undefined;
  const name = addressText(memory, address);
  const prompt = `What is ${name} after “${shortened(text, 60)}”?`;
  return {
    prompt,
    choices,
    answer,
    reason: `That line makes ${name} ${answer}.`,
    answerStep: step + 1,
  };
}

/** The step at which the same call is next at another line, or has ended; and that line. */
function nextOf(timeline: Run, step: number): { step: number; line: string } | undefined {
  const [line, nesting] = [timeline.lineAt(step), timeline.nestingAt(step)];
  for (let next = step + 1; next < step + SURVEYED_STEPS && timeline.has(next); next += 1) {
    const [other, now] = [timeline.lineAt(next), timeline.nestingAt(next)];
    if (now < nesting) return { step: next, line: RETURNS };
    const isOwn = now === nesting && timeline.nestingAt(next - 1) <= nesting;
    if (isOwn && other !== undefined && other !== line) return { step: next, line: other };
  }
  return undefined;
}

const arrives = (timeline: Run, step: number): boolean =>
  timeline.lineAt(step) !== timeline.lineAt(step - 1) &&
  timeline.nestingAt(step) === timeline.nestingAt(step - 1);

const surveys = new WeakMap<Run, Map<string | undefined, Set<string>>>();

/** For each line, the lines that the run goes on to from it. */
function branchesOf(timeline: Run): Map<string | undefined, Set<string>> {
  const known = surveys.get(timeline);
  if (known) return known;
  const branches = new Map<string | undefined, Set<string>>();
  for (let step = 1; step < SURVEYED_STEPS / 10 && timeline.has(step); step += 1) {
    const next = arrives(timeline, step) && nextOf(timeline, step);
    const line = timeline.lineAt(step);
    if (next) branches.set(line, (branches.get(line) ?? new Set<string>()).add(next.line));
  }
  surveys.set(timeline, branches);
  return branches;
}

function lineQuestion({ step, line }: Moment, timeline: Run): Question | undefined {
  const ways = arrives(timeline, step) ? branchesOf(timeline).get(line) : undefined;
  const next = ways && ways.size > 1 && nextOf(timeline, step);
  if (!next) return undefined;
  const label = (id: string): string =>
    id === RETURNS ? id : `Line ${id}: ${shortened(textOf(timeline, id), 40)}`;
  const choices = [...new Set([next.line, ...ways])].slice(0, MOST_CHOICES).map(label);
  return {
    prompt: `Which line comes after “${shortened(textOf(timeline, line), 60)}”?`,
    choices: choices.sort((one, other) => one.localeCompare(other, 'en', { numeric: true })),
    answer: label(next.line),
    reason: timeline.momentAt(next.step).caption,
    answerStep: next.step,
  };
}

/** What to predict of any program: a call's result, a value, or the next line. */
export function questionAt(moment: Moment<Traced>, timeline: Run): Question | undefined {
  if (moment.step === 0 || moment.context.memory.isBlind) return undefined;
  if (moment.messages.length > 0) return resultQuestion(moment, timeline);
  return lineQuestion(moment, timeline) ?? valueQuestion(moment, timeline);
}
