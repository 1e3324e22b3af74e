import * as z from 'zod/mini';
import { checkShape } from '../../timeline/json.ts';
import { sourceFile } from '../../trace/trace.ts';
import type { SourceFile } from '../../trace/trace.ts';

const programInput = z.object({
  /** Sources and data files. */
  files: z.array(sourceFile),
  main: z.string(),
  args: z.array(z.string()),
  /** The lines of standard input. Unless it `isInputEnded`, a program that wants more waits. */
  typed: z.array(z.string()),
  isInputEnded: z.boolean(),
  /** Set in a scenario's run: what the program is called, and which of the files the scenario added to it. */
  tested: z.optional(z.object({ name: z.string(), added: z.array(z.string()) })),
});

export type ProgramInput = z.infer<typeof programInput>;

export function parseProgramInput(input: unknown): ProgramInput {
  return checkShape(programInput, input, 'run the program again, and save that run');
}

export function inputOf(files: readonly SourceFile[], main: string): ProgramInput {
  return { files: [...files], main, args: [], typed: [], isInputEnded: false };
}

export function mainOf({ files, main }: ProgramInput): SourceFile {
  return files.find(({ name }) => name === main) ?? { name: main, text: '' };
}

/** The first is where the program starts. */
export function filesOf(input: ProgramInput): SourceFile[] {
  return [mainOf(input), ...input.files.filter(({ name }) => name !== input.main)];
}
