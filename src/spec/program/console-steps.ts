import { InputError } from '../../../machines/kit/input-error.ts';
import { listed, quoted } from '../../../machines/kit/words.ts';
import { argumentsIn } from '../../sources/arguments.ts';
import { streamText } from '../../trace/console.ts';
import { expectEqual } from '../expect.ts';
import type { Table } from '../step-definition.ts';
import type { World } from '../world.ts';
import { programStep } from './program-step.ts';
import type { ProgramStep } from './program-step.ts';
import type { Session } from './session.ts';
import { textSteps } from './text-steps.ts';

/** What a stream got since the last line typed, or the last statement run. */
export function printed(session: Session, stream: 'output' | 'error'): string {
  const before = streamText(session.contextAt(session.mark).console, stream);
  return streamText(session.contextAt().console, stream).slice(before.length);
}

function stateOf(session: Session, { cursor }: World): string {
  if (session.isWaiting) return 'waiting for input';
  return cursor > session.trace.steps ? 'ended' : 'running';
}

const ACTING: ProgramStep[] = [
  programStep({
    keyword: 'When',
    pattern: 'I start the program( again)',
    example: 'I start the program',
    acts: () => [{ kind: 'start', args: [] }],
  }),
  programStep({
    keyword: 'When',
    pattern: 'I start the program with the argument(s) {string}',
    example: 'I start the program with the arguments "maze.txt 3"',
    acts: (line: string) => [{ kind: 'start', args: argumentsIn(line) }],
  }),
  programStep({
    keyword: 'When',
    pattern: 'I type {string}',
    example: 'I type "go north"',
    acts: (line: string) => [{ kind: 'type', line }],
  }),
  programStep({
    keyword: 'When',
    pattern: 'I type these lines:',
    example: 'I type these lines:',
    argument: '| go north |\n| look |',
    acts: (table: Table) =>
      table.flat().flatMap((cell) => cell.split('\n').map((line) => ({ kind: 'type', line }))),
  }),
  programStep({
    keyword: 'When',
    pattern: 'I type this text:',
    example: 'I type this text:',
    argument: '"""\n3 4\n5 6\n"""',
    acts: (text: string) => text.split('\n').map((line) => ({ kind: 'type', line })),
  }),
  programStep({
    keyword: 'When',
    pattern: 'I end the input',
    example: 'I end the input',
    acts: () => [{ kind: 'end' }],
  }),
];

const ENDING: ProgramStep[] = [
  programStep({
    keyword: 'Then',
    pattern: 'the program waits for input',
    example: 'the program waits for input',
    check: ({ session, world }) =>
      expectEqual('The program', 'waiting for input', stateOf(session, world)),
  }),
  programStep({
    keyword: 'Then',
    pattern: 'the program ends',
    example: 'the program ends',
    check: ({ session, world }) => expectEqual('The program', 'ended', stateOf(session, world)),
  }),
  programStep({
    keyword: 'Then',
    pattern: 'the program exits with {int}',
    example: 'the program exits with 0',
    check({ session, world }, status: number) {
      const state = stateOf(session, world);
      if (state !== 'ended') expectEqual('The program', 'ended', state);
      expectEqual('The exit status', status, session.trace.exitCode ?? 0);
    },
  }),
];

const FILES = textSteps({
  subject: 'the file {string}',
  sample: 'the file "scores.txt"',
  fetch: (session) => session.files(),
  read(_, files, [wanted = '']) {
    const named = (is: (name: string) => boolean): string | undefined =>
      files.find(({ name }) => is(name))?.text;
    const text = named((name) => name === wanted) ?? named((name) => name.endsWith(`/${wanted}`));
    if (text !== undefined) return [`The file ${wanted}`, text];
    const names = listed(files.slice(-8).map(({ name }) => name));
    throw new InputError(`there is no file ${quoted(wanted)}`, `the program has ${names}`);
  },
});

export const CONSOLE_STEPS: readonly ProgramStep[] = [
  ...ACTING,
  ...textSteps({
    subject: 'the output',
    stream: 'output',
    read: (session) => ['The output', printed(session, 'output')],
  }),
  ...textSteps({
    subject: 'the error output',
    stream: 'error',
    read: (session) => ['The error output', printed(session, 'error')],
  }),
  ...ENDING,
  ...FILES,
];
