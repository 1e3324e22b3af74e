import { InputError } from '../../../machines/kit/input-error.ts';
import { classOf, likeliestOf } from '../../node/java/recipes.ts';
import type { JavaRecorder } from '../../node/java/recorder.ts';
import { outlineOf } from '../../sources/java/outline.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import { failedTrace } from '../../trace/writer.ts';
import type { ProgramInput } from './input.ts';

interface Data {
  readonly input: ProgramInput;
  readonly seed: number;
  readonly maxSteps: number;
  /** For the tests' oracle. */
  readonly isSlow?: boolean;
}

export async function trace(
  main: SourceFile,
  { input, seed, maxSteps, isSlow }: Data,
  recorder: JavaRecorder,
): Promise<Trace> {
  const { files, args, typed, isInputEnded, tested } = input;
  const type = likeliestOf(main, outlineOf(main).mains);
  const recorded = await recorder.record({
    ...{ main, files, added: tested?.added, start: type ? classOf(main, type) : '' },
    limits: { steps: maxSteps },
    request: {
      ...{ seed, isSlow, isInputEnded, argument: args },
      typed: typed.map((line) => `${line}\n`).join(''),
    },
  });
  // A syntax error may hide the main method, and is then the fault to report.
  if (type || recorded.places.length === 0) return recorded;
  const mend = 'add public static void main(String[] args), or start from another file';
  return failedTrace(recorded.files, new InputError(`${main.name} has no main method`, mend));
}
