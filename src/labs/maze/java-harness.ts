import type { MazeLayout } from '../../../machines/maze/layout.ts';
import { classOf, likeliestOf } from '../../node/java/recipes.ts';
import type { JavaRecorder } from '../../node/java/recorder.ts';
import { ASSIGNMENT_LIMITS } from '../../sandbox/harness.ts';
import { outlineOf, stemOf } from '../../sources/java/outline.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import { mazeText, mostShowsIn } from './numbers.ts';

/** A statement that calls it, which its declaration and a comment are not. */
const SHOWS = /^(?![ \t]*(\/\/|\/?\*)).*(?<!void\s+)\bshowPosition\s*\(/m;

interface Data {
  readonly input: MazeLayout;
  readonly seed: number;
  readonly beside?: readonly SourceFile[];
}

export function trace(
  main: SourceFile,
  { input, seed, beside = [] }: Data,
  recorder: JavaRecorder,
): Promise<Trace> {
  const files = [main, ...beside];
  const { mains, types } = outlineOf(main);
  const readsMaze = mains.length > 0 && files.some(({ text }) => /\bSystem\s*\.\s*in\b/.test(text));
  const type = likeliestOf(main, readsMaze ? mains : types) ?? stemOf(main.name);
  return recorder.record({
    ...{ main, files, start: classOf(main, type), limits: ASSIGNMENT_LIMITS },
    routine: ['solveMaze', 'showPosition'],
    request: {
      ...{ lab: 'maze', seed, readsMaze, typed: mazeText(input), isInputEnded: true },
      shower: files.some(({ text }) => SHOWS.test(text)) ? 'showPosition' : 'solveMaze',
      mostShows: mostShowsIn(input),
    },
  });
}
