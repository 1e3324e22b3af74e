import { sameSquare, squareName } from '../../../../machines/kit/square.ts';
import type { MazeLayout } from '../../../../machines/maze/layout.ts';
import { resultOf } from '../../../../machines/maze/result.ts';
import { givenStep, limitSteps, optionSteps, thenStep, whenStep } from '../../../spec/recording.ts';
import type { WrittenStep } from '../../../spec/scenario-text.ts';
import { lastMoment } from '../../../timeline/run.ts';
import type { Run } from '../../../timeline/run.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import { drawnMaze } from '../drawing.ts';
import type { MazeContext } from '../program.ts';

export function record(
  { input, options }: Run<MazeLayout>,
  timeline: Timeline<MazeContext>,
): WrittenStep[] {
  const { context } = lastMoment(timeline);
  const { solved, path, visited } = resultOf(context);
  const isOver = timeline.status === 'done';
  const ending = solved
    ? ['the maze is solved', `the path is ${path.length - 1} moves long`]
    : [isOver ? 'the maze has no path' : 'the run\'s status is "limit"'];
  // A drawing cannot show S and E on one square.
  const hidden = input.ends.filter((end) => sameSquare(end, input.start));
  return [
    ...limitSteps(timeline),
    { ...givenStep('the maze:'), docString: drawnMaze(context, false).join('\n') },
    ...hidden.map((end) => givenStep(`the only end is ${squareName(end)}`)),
    ...optionSteps(options),
    whenStep(isOver ? 'I solve the maze' : 'I run to the end'),
    ...[...ending, `${visited} squares have been visited`].map(thenStep),
    { ...thenStep('the maze looks like:'), docString: drawnMaze(context).join('\n') },
  ];
}
