import type { MazeLayout } from '../../../../machines/maze/layout.ts';
import { resultOf } from '../../../../machines/maze/result.ts';
import type { WrittenStep } from '../../../spec/scenario-text.ts';
import { lastMoment } from '../../../timeline/run.ts';
import type { Run } from '../../../timeline/run.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import { drawnMaze } from '../drawing.ts';
import type { MazeContext } from '../program.ts';

export function record(
  { options }: Run<MazeLayout>,
  timeline: Timeline<MazeContext>,
): WrittenStep[] {
  const { context } = lastMoment(timeline);
  const { solved, path, visited } = resultOf(context);
  const settings = Object.entries(options).map(
    ([name, value]) => `the option "${name}" is "${value}"`,
  );
  const ending = solved
    ? ['the maze is solved', `the path is ${path.length - 1} moves long`]
    : ['the maze has no path'];
  return [
    { keyword: 'Given', text: 'the maze:', docString: drawnMaze(context, false).join('\n') },
    ...settings.map((text): WrittenStep => ({ keyword: 'Given', text })),
    { keyword: 'When', text: 'I solve the maze' },
    ...[...ending, `${visited} squares have been visited`].map((text): WrittenStep => ({
      keyword: 'Then',
      text,
    })),
    { keyword: 'Then', text: 'the maze looks like:', docString: drawnMaze(context).join('\n') },
  ];
}
