import javaStarter from '../../../java/maze/Maze.java?raw';
import { Maze } from '../../../machines/maze/classes/maze.ts';
import type { MazeLayout } from '../../../machines/maze/layout.ts';
import { summary } from '../../../machines/maze/result.ts';
import { normalizeText } from '../../text/normalize-text.ts';
import type { Run } from '../../timeline/run.ts';
import { faultOf } from '../../trace/fault.ts';
import type { Fault } from '../../trace/fault.ts';
import { spelledName, spelledTruth } from '../../trace/spelling.ts';
import { failedTrace } from '../../trace/writer.ts';
import type { Assignment } from '../assignment.ts';
import { finish, follow, newFollowing } from './follow.ts';
import type { Following } from './follow.ts';
import { logTrace } from './log-trace.ts';
import { mazeText, mostShowsIn } from './numbers.ts';
import pythonStarter from './starter.py?raw';
import starter from './starter.txt?raw';

const first = ({ input }: Run<MazeLayout>): Following =>
  newFollowing({ maze: new Maze(input), order: [] });

export const assignment: Assignment<MazeLayout, Following> = {
  entry: 'solveMaze',
  starters: [
    { name: 'solver.ts', text: starter },
    { name: 'solver.py', text: pythonStarter },
    { name: 'Maze.java', text: javaStarter },
  ],
  given: [],
  first,
  apply(before, name, values, { kind, spelling }) {
    const context = { ...before };
    if (name === 'endSquare')
      return {
        context: { ...context, endSquare: values[0] === spelledTruth(true, spelling) },
        caption: `${spelledName(name, spelling)} is now ${values[0]}.`,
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
  variables: ({ endSquare, memory: { spelling } }) => ({
    [spelledName('endSquare', spelling)]: spelledTruth(endSquare, spelling),
  }),
  warning: ({ isFound, endSquare, memory: { spelling } }) => {
    if (isFound === endSquare) return undefined;
    const claim = `${spelledName('endSquare', spelling)} is ${spelledTruth(endSquare, spelling)}`;
    return `The search ${isFound ? 'reaches' : 'never reaches'} the end, but ${claim}.`;
  },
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
