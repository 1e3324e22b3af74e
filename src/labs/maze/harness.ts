import { seeded } from '../../../machines/kit/random.ts';
import type { MazeLayout } from '../../../machines/maze/layout.ts';
import { assignmentBox, traceOf } from '../../sandbox/harness.ts';
import type { Runtime } from '../../sandbox/runtime.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import type { Setup } from './guest.ts';
import python from './guest.py?raw';
import javascript from './guest.ts?guest';
import { numbersOf } from './numbers.ts';

/** The budget for any maze, and what each square adds to it. */
const [BUDGET, BUDGET_A_SQUARE] = [6000, 0.2];

export function trace(
  code: SourceFile,
  { input, seed }: { input: MazeLayout; seed: number },
  runtime: Runtime,
): Promise<Trace> {
  const maze = numbersOf(input);
  const setup: Setup = {
    maze,
    start: input.start,
    random: seeded(seed),
    shows: /^(?!\s*(\/\/|#|\*|declare\b)).*\bshow(P|_p)osition\b/m.test(code.text),
  };
  return traceOf(
    runtime,
    assignmentBox(code, { guests: { javascript, python }, isStepped: true }),
    (box) => box.do('solve', setup, BUDGET + BUDGET_A_SQUARE * maze.flat().length),
  );
}
