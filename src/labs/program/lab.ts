import { lineText, streamText } from '../../trace/console.ts';
import { listingOf } from '../../trace/listing.ts';
import type { Trace } from '../../trace/trace.ts';
import { traceSource } from '../../trace/trace-source.ts';
import type { Traced } from '../../trace/trace-source.ts';
import { emptyTrace } from '../../trace/writer.ts';
import type { Lab, Staging } from '../lab.ts';
import { EXAMPLES } from './examples.ts';
import { ABOUT } from './gallery.ts';
import { filesOf, inputOf, parseProgramInput } from './input.ts';
import type { ProgramInput } from './input.ts';

/** An endless loop reaches it within seconds, and its run still fits in a file. */
export const PROGRAM_MAX_STEPS = 2_000_000;

export interface ProgramContext extends Traced {
  /** Set at the last step. */
  readonly end?: Pick<Trace, 'status' | 'exitCode' | 'fault'>;
}

function endSentence({ status, exitCode }: Trace): string {
  if (status === 'waiting') return 'The program waits for input.';
  return exitCode ? `The program exits with ${exitCode}.` : 'The program has ended.';
}

function stage({ files, main, tested }: ProgramInput, trace: Trace): Staging {
  const { status, exitCode, fault } = trace;
  return {
    actor: `:${main}`,
    name: tested?.name,
    sources: files.filter(({ name }) => !tested?.added.includes(name)),
    given: [],
    first: {},
    apply: (context) => ({ context, caption: '' }),
    last: () => ({ context: { end: { status, exitCode, fault } }, caption: endSentence(trace) }),
  };
}

function resultOf({ console, end }: ProgramContext): unknown {
  const { status, exitCode = 0, fault } = end ?? {};
  const error = fault && {
    message: fault.problem,
    file: fault.file ?? null,
    line: fault.line ?? null,
  };
  const code = fault ? 1 : exitCode;
  return {
    output: streamText(console, 'output'),
    exitCode: status === 'done' ? code : null,
    error,
  };
}

/** Any program of the user's. It has no machine and no board: its steps are recorded, by `recordRun`. */
export const lab: Lab<ProgramInput, ProgramContext> = {
  ...ABOUT,
  revision: 1,
  reads: 'a program',
  seeded: true,
  maxSteps: PROGRAM_MAX_STEPS,
  options: [
    {
      name: 'file',
      label: 'File',
      value: 'NAME',
      help: 'the name of a pasted source',
      stage: 'read',
    },
  ],
  examples: EXAMPLES,
  bugs: [],
  read: (text, { file: name = 'main.js' }) => ({
    input: inputOf([{ name, text }], name),
    guesses: [],
  }),
  parseInput: parseProgramInput,
  stage: (run, trace) => stage(run.input, trace),
  start({ input }) {
    const trace = { ...emptyTrace(filesOf(input)), steps: -1 };
    return {
      source: traceSource(trace, stage(input, trace)),
      listing: listingOf(trace),
      opening: `${input.main} has not been run yet.`,
      actor: `:${input.main}`,
    };
  },
  result: resultOf,
  summary: ({ console }) => console.toArray().map(lineText).join('\n'),
  statedInput: (input) => ({
    facts: [
      ['Arguments', input.args.map((word) => JSON.stringify(word)).join(' ')],
      ['Typed', input.typed.map((line) => JSON.stringify(line)).join(', ')],
    ],
    files: filesOf(input),
  }),
  hasMachine: false,
  classes: () => Promise.resolve({ classes: [], relations: [] }),
  variables: () => ({}),
};
