import { normalizeText } from '../../../machines/kit/decode-text.ts';
import { Maze } from '../../../machines/maze/classes/maze.ts';
import { finish, follow, newFollowing } from '../../../machines/maze/follow.ts';
import type { Following } from '../../../machines/maze/follow.ts';
import type { MazeLayout } from '../../../machines/maze/layout.ts';
import { summary } from '../../../machines/maze/result.ts';
import { failedTrace } from '../../trace/writer.ts';
import { faultOf } from '../../trace/fault.ts';
import type { Fault } from '../../trace/fault.ts';
import type { Run } from '../../timeline/run.ts';
import type { Assignment } from '../assignment.ts';
import { logTrace } from './log-trace.ts';
import { mazeText, mostShowsIn } from './numbers.ts';
import starter from './starter.txt?raw';

const first = ({ input }: Run<MazeLayout>): Following =>
  newFollowing({ maze: new Maze(input), order: [] });

export const assignment: Assignment<MazeLayout, Following> = {
  entry: 'solveMaze',
  starter: { name: 'solver.ts', text: starter },
  given: [],
  first,
  apply(before, name, values, { kind }) {
    const context = { ...before };
    if (name === 'endSquare')
      return {
        context: { ...context, endSquare: values[0] === 'true' },
        caption: `endSquare is now ${values[0]}.`,
      };
    const [r = NaN, c = NaN, depth = NaN] = values.map(Number);
    const caption = follow(context, { r, c, depth });
    // A log cannot show the variable.
    if (kind === 'log') context.endSquare = context.isFound;
    return {
      context,
      caption,
      call: name === 'showPosition' ? { to: 'Lab', values } : undefined,
    };
  },
  last(before) {
    const context = { ...before };
    finish(context);
    return {
      context,
      caption: `${summary(context)}${context.illegal ? ' But one of its steps was illegal.' : ''}`,
    };
  },
  squareOf: ({ looking }) => looking,
  movesMade: ({ visitedCount }) => visitedCount,
  depthOf: ({ output, looking }) =>
    (looking && Math.max(0, output.get(output.length - 1)?.depth ?? 0)) || 0,
  misstep: ({ illegal }) => illegal,
  variables: ({ endSquare }) => ({ endSquare: String(endSquare) }),
  warning: ({ isFound, endSquare }) =>
    isFound === endSquare
      ? undefined
      : `The search ${isFound ? 'reaches' : 'never reaches'} the end, but endSquare is ${endSquare}.`,
  readLog: (log, run) => logTrace(log, first(run)),
  async traceProgram(name, launch, run) {
    const child = launch(mazeText(run.input));
    const lines: string[] = [];
    let ending: Fault | undefined;
    try {
      for (let line = await child.line(); line !== undefined; line = await child.line())
        lines.push(line);
    } catch (error) {
      ending = faultOf(error);
    }
    // No legal search shows more positions than this, so the rest of an endless log adds nothing.
    const log = {
      name: `the output of ${name}`,
      text: normalizeText(lines.slice(0, ending ? mostShowsIn(run.input) : undefined).join('\n')),
    };
    try {
      const { trace } = logTrace(log, first(run));
      return { ...trace, fault: trace.fault ?? ending };
    } catch (error) {
      const trace = failedTrace([{ ...log, name }], error, 'log');
      return { ...trace, fault: ending ?? trace.fault };
    }
  },
};
