import { InputError } from '../../../machines/kit/input-error.ts';
import { follow } from '../../../machines/maze/follow.ts';
import type { Following } from '../../../machines/maze/follow.ts';
import { readLog } from '../../../machines/maze/read/read-log.ts';
import type { Code, Trace, TraceEvent } from '../../sandbox/trace.ts';

const MOST_POSITIONS = 1_000_000;
/** Later positions are steps too, but are drawn without the calls that they imply. */
const MOST_CALLS = 50_000;
const LONGEST_KEPT_LOG = 300_000;
const SOLVER = {
  name: 'Maze',
  fields: [],
  methods: [{ name: 'solveMaze', parameters: ['r', 'c', 'depth'] }],
};

/** A program's printed positions as a trace, which ends at the first illegal one. */
export function logTrace(
  { name, text }: Code,
  draft: Following,
): { trace: Trace; guesses: readonly string[] } {
  const { positions, guesses } = readLog(text);
  const events: TraceEvent[] = [];
  const source = text.length <= LONGEST_KEPT_LOG ? text : '';
  const trace: Trace = { version: 1, kind: 'log', name, source, classes: [SOLVER], events };
  const open: number[] = [];
  const returnTo = (depth: number): void => {
    for (; (open.at(-1) ?? -1) >= depth; open.pop()) events.push(['return', 0, null]);
  };
  for (const [index, { line, r, c, depth }] of positions.entries()) {
    if (index === MOST_POSITIONS)
      throw new InputError('the log has more than 1,000,000 positions', 'try a smaller maze', {
        line,
      });
    follow(draft, { r, c, depth });
    if (!draft.illegal) returnTo(depth);
    if (index < MOST_CALLS && !draft.illegal) {
      events.push(['call', line, 'solver:Maze', 'solveMaze', [r, c, depth]]);
      open.push(depth);
    }
    events.push(['lab', line, 'showPosition', [r, c, depth]]);
    if (draft.illegal) return { trace: { ...trace, fault: { ...draft.illegal, line } }, guesses };
  }
  returnTo(0);
  return { trace, guesses };
}
