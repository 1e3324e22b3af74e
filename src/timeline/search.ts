import { InputError } from '../../machines/kit/input-error.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import type { Moment, Timeline } from './timeline.ts';

export type Pause = (done?: number) => Promise<void>;
export type Test = (moment: Moment) => boolean;

/** The steps from `from` on that pass a test. */
export async function* stepsWhere(
  timeline: Timeline,
  from: number,
  test: Test,
  pause: Pause,
): AsyncGenerator<Moment> {
  for (let step = from; timeline.has(step); step += 1) {
    if (step % 200 === 0) await pause(timeline.recording ? undefined : step / timeline.last);
    const moment = timeline.momentAt(step);
    if (test(moment)) yield moment;
  }
}

/** Whether a step's caption or messages hold some words. */
export function mentions(words: string): Test {
  const plain = (text: string): string => text.toLowerCase().replace(/\s/g, '');
  const wanted = plain(words);
  return ({ caption, messages }) =>
    plain(caption).includes(wanted) ||
    messages.some((message) =>
      plain(
        message.kind === 'call'
          ? `${message.to}.${message.operation}(${message.values.join()})`
          : message.kind === 'end'
            ? String(message.value ?? '')
            : message.guard,
      ).includes(wanted),
    );
}

/** Reads `depth > 5`, `endSquare = true`, `state = solved`, several joined by `and`, or a state's name alone. */
export function parseCondition(
  text: string,
  variablesAt: (moment: Moment) => Readonly<Record<string, string>>,
  known: { variables: readonly string[]; states: readonly string[] },
): Test {
  const tests = text.split(/\s+and\s+|&&/i).map((part): Test => {
    const sign = /==?|!=|<=?|>=?/.exec(part);
    const [typed, operator, value] = sign
      ? [part.slice(0, sign.index).trim(), sign[0], part.slice(sign.index + sign[0].length).trim()]
      : ['state', '=', part.trim()];
    const names = [...new Set(['depth', ...known.variables])];
    const name =
      names.find((one) => one === typed) ??
      ['state', ...names].find((one) => one.toLowerCase() === typed.toLowerCase()) ??
      typed;
    if (name === 'state') {
      const state = known.states.find((one) => one === value || one.endsWith(`.${value}`));
      if (state === undefined)
        throw new InputError(
          `${quoted(value)} is not a state or a condition`,
          `write one such as depth > 5, or choose ${listed(known.states, 'or')}`,
        );
      return (moment) => moment.chart().states.includes(state) === (operator !== '!=');
    }
    if (!names.includes(name))
      throw new InputError(`there is no variable ${quoted(name)}`, `choose ${listed(names, 'or')}`);
    return (moment) =>
      holds(
        name === 'depth' ? String(moment.depth) : (variablesAt(moment)[name] ?? ''),
        operator,
        value,
      );
  });
  return (moment) => tests.every((test) => test(moment));
}

function holds(actual: string, operator: string, wanted: string): boolean {
  const [left = NaN, right = NaN] = [actual, wanted].map((side) =>
    side === '' ? NaN : Number(side.replaceAll(',', '')),
  );
  const isSame = left === right || actual.replaceAll('"', '') === wanted.replaceAll('"', '');
  return (
    {
      '<': left < right,
      '<=': left <= right,
      '>': left > right,
      '>=': left >= right,
      '!=': !isSame,
    }[operator] ?? isSame
  );
}

/** The first step up to `last` for which something holds that, once true, stays true. */
export function firstStepWhere(last: number, holds: (step: number) => boolean): number {
  let [low, high] = [0, last];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
