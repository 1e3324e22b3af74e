import type { PortableRun } from '../../timeline/run-file.ts';

/** The route of what `chalkstep open` serves, and the name of its secret in the page's address. */
export const SERVED = 'opened';

/** The route that runs Java, and the secret's name where no files are served. */
export const JAVA = 'java';

/** What `chalkstep open` tells the page, at first and after each save. */
export interface ServedNews {
  /** The latest run that could be made, and its number. */
  readonly latest: {
    readonly version: number;
    readonly run: PortableRun;
    readonly opensAt?: number;
  };
  /** Why the files, as they are now, cannot be run. */
  readonly fault?: string;
  readonly guesses: readonly string[];
}
