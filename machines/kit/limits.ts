import { InputError } from './input-error.ts';

/** The limits that every lab shares. docs/command-line.md lists them. */
const MAX_FILE_MEGABYTES = 20;
export const MAX_NESTING = 100;
export const DEFAULT_MAX_STEPS = 5_000_000;
/** The most that `--max-steps` allows: the timeline numbers its rows in 32 bits. */
export const HIGHEST_MAX_STEPS = 100_000_000;

export function checkFileSize(bytes: number, megabytes = MAX_FILE_MEGABYTES): void {
  if (bytes > megabytes * 1024 * 1024)
    throw new InputError(
      `the file is larger than ${megabytes} MB`,
      'split it, or use a smaller one',
    );
}
