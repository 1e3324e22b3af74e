export interface MarkFlags {
  readonly output?: string;
  readonly features?: readonly string[];
  readonly phrases?: string;
  readonly main?: string;
  readonly lab?: readonly string[];
  readonly tags?: string;
  readonly reports?: string;
  readonly gradebook?: string;
  readonly column?: string;
  readonly outOf?: string;
  /** Unset where neither `--isolate` nor `--no-isolate` is given. */
  readonly isolate?: boolean;
  readonly games?: string;
  readonly java?: true;
  readonly command?: string;
  readonly timeout?: string;
}
