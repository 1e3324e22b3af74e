import * as z from 'zod/mini';
import { InputError } from '../../machines/kit/input-error.ts';

export const fault = z.object({
  problem: z.string(),
  mend: z.string(),
  file: z.optional(z.string()),
  line: z.optional(z.int()),
  column: z.optional(z.int()),
});

/** Why a user's program ended early. Unlike an error, it can be stored and sent to a worker. */
export type Fault = z.infer<typeof fault>;

/** How the problem of code that does not compile begins. */
export const UNREADABLE = 'the code cannot be read';

export function errorOf({ problem, mend, file, line, column }: Fault): InputError {
  return new InputError(problem, mend, line ? { file, line, column } : undefined);
}

export function faultOf(error: unknown): Fault {
  if (!(error instanceof InputError)) throw error;
  return { problem: error.problem, mend: error.mend, ...error.place };
}
