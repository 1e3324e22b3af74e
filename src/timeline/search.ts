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
