import { InputError, placeOf } from '../../../machines/kit/input-error.ts';
import { squareName } from '../../../machines/kit/square.ts';
import { fromTop } from '../../../machines/kit/stack.ts';
import { shortened } from '../../../machines/kit/words.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import { TraceWriter } from '../../trace/writer.ts';
import { follow } from './follow.ts';
import type { Following } from './follow.ts';
import { readLog } from './read/read-log.ts';
import type { LoggedPosition } from './read/read-log.ts';

const MOST_POSITIONS = 1_000_000;
/** Later positions are steps too, but are drawn without the calls that they imply. */
const MOST_CALLS = 50_000;
const LONGEST_KEPT_LOG = 300_000;
const SOLVE = { name: 'solveMaze', parameters: ['r', 'c', 'depth'] };
const SOLVER = { name: 'Maze', fields: [], methods: [SOLVE] };

/** Other orders in which a log may give its three numbers. */
const ORDERS: readonly (readonly [
  guess: string,
  suits: RegExp,
  turn: (one: LoggedPosition) => LoggedPosition,
])[] = [
  [
    'Took the first number of each line for the depth.',
    /\d/,
    ({ line, r, c, depth }) => ({ line, depth: r, r: c, c: depth }),
  ],
  [
    'Took x for the column, and y for the row.',
    /\bx\W*\d/i,
    (one) => ({ ...one, r: one.c, c: one.r }),
  ],
];
const CRASH = /^(Exception in thread|Traceback \(most recent).*/m;

/** A program's printed positions as a trace, which ends at the first illegal one. */
export function logTrace(
  log: SourceFile,
  first: Following,
): { trace: Trace; guesses: readonly string[] } {
  const { positions, guesses } = readLog(log.text);
  let trace = traceOf(log, positions, { ...first });
  for (const [guess, suits, turn] of ORDERS) {
    const other =
      trace.fault && suits.test(log.text)
        ? traceOf(log, positions.map(turn), { ...first })
        : undefined;
    if (!other || other.fault) continue;
    trace = other;
    guesses.push(guess);
  }
  const crash = trace.fault ? null : CRASH.exec(log.text);
  if (crash)
    trace.fault = {
      problem: `the program crashed: ${shortened(crash[0], 160)}`,
      mend: 'the steps before that were legal',
      ...placeOf(log.text, crash.index),
    };
  return { trace, guesses };
}

function traceOf(
  { name, text }: SourceFile,
  positions: readonly LoggedPosition[],
  draft: Following,
): Trace {
  const writer = new TraceWriter();
  const file = { name, text: text.length <= LONGEST_KEPT_LOG ? text : '' };
  const open: number[] = [];
  let path: string[] | undefined;
  const returnTo = (depth: number): void => {
    for (; (open.at(-1) ?? -1) >= depth; open.pop()) writer.add(['return', 0]);
  };
  for (const [index, { line, r, c, depth }] of positions.entries()) {
    if (index === MOST_POSITIONS)
      throw new InputError('the log has more than 1,000,000 positions', 'try a smaller maze', {
        line,
      });
    if (draft.isFound) path ??= [...fromTop(draft.path)].map(squareName);
    // The lab's applet goes on to print the final path.
    if (positions.length - index === path?.length && isPath(positions.slice(index), path)) break;
    follow(draft, { r, c, depth });
    if (!draft.illegal) returnTo(depth);
    if (index < MOST_CALLS && !draft.illegal) {
      writer.call(line, 'solver:Maze', SOLVE, [r, c, depth]);
      open.push(depth);
    }
    writer.add(['lab', writer.placeOf(line), 'showPosition', [r, c, depth]]);
    if (draft.illegal) return writer.finish('log', file, [SOLVER], { ...draft.illegal, line });
  }
  returnTo(0);
  return writer.finish('log', file, [SOLVER], undefined);
}

/** Whether some positions are a path, from either end. */
function isPath(positions: readonly LoggedPosition[], path: readonly string[]): boolean {
  const shown = positions.map(({ r, c }) => squareName([r, c])).join();
  return shown === path.join() || shown === path.toReversed().join();
}
