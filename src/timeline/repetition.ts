import { squareName } from '../../machines/kit/square.ts';
import { counted, listed, withCommas } from '../../machines/kit/words.ts';
import type { Moment, Timeline } from './timeline.ts';

const LONGEST_PERIOD = 2000;
const ROUNDS = 5;

/** Why a run stopped at its limit: what its last steps keep repeating, if they do. */
export function limitSentence(timeline: Timeline): string {
  const { last } = timeline;
  const stopped = `Stopped at the limit of ${withCommas(last)} steps`;
  const keys = Array.from(
    { length: Math.min(last, LONGEST_PERIOD * ROUNDS) },
    (_, back) => `${timeline.lineAt(last - back)} ${timeline.squareAt(last - back)?.join()}`,
  );
  for (let period = 1; period * ROUNDS <= keys.length; period += 1) {
    if (!keys.every((key, back) => back < period || key === keys[back - period])) continue;
    const steps = Array.from({ length: period }, (_, index) => last - period + 1 + index);
    const visited = steps
      .map((step) => timeline.squareAt(step))
      .filter((square) => square !== undefined);
    const squares = [...new Set(visited.map(squareName))];
    const what =
      squares.length > 0
        ? `on ${listed([...squares.slice(0, 6), ...(squares.length > 6 ? ['more'] : [])])}`
        : `from "${timeline.momentAt(steps[0] ?? last).caption}"`;
    return `${stopped}: the same ${counted(period, 'step')} repeat, ${what}.`;
  }
  return `${stopped}, with no repeat in sight.`;
}

const sentences = new WeakMap<Timeline, string>();

/** A step's caption. The last step of a run that was cut short says why instead. */
export function captionOf(timeline: Timeline, { step, caption }: Moment): string {
  if (step < timeline.last || timeline.status !== 'limit') return caption;
  // A recorder names the loop that is to blame.
  if (timeline.program.recorded?.fault && timeline.program.source.status === 'limit')
    return caption;
  const sentence = sentences.get(timeline) ?? limitSentence(timeline);
  sentences.set(timeline, sentence);
  return sentence;
}
