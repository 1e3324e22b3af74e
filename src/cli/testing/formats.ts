import { InputError } from '../../../machines/kit/input-error.ts';
import { listed, quoted } from '../../../machines/kit/words.ts';

/** Formats for a person, which end with a line on what was judged. */
export const PROSE = ['pretty', 'progress', 'progress-bar', 'summary', 'usage'];
/** Formats that have what was judged put into them, once they are whole. */
const AMENDED = ['junit', 'json', 'gradescope'];
const FORMATS = [...PROSE, ...AMENDED, 'html', 'message', 'rerun'];

/** One of cucumber-js's formatters. It writes `draft`, which becomes `file` once it is whole. */
interface Output {
  readonly name: string;
  /** Empty for standard output as the run goes, and `-` for standard output at its end. */
  readonly file: string;
  readonly draft: string;
}

/** Reads `--format NAME[:FILE]`. */
export function outputOf(given: string, draft: string): Output {
  const [name = '', ...rest] = given.split(':');
  if (!FORMATS.includes(name))
    throw new InputError(`there is no format ${quoted(name)}`, `choose ${listed(FORMATS, 'or')}`);
  return { name, file: rest.join(':') || (AMENDED.includes(name) ? '-' : ''), draft };
}

/** Whether standard output is for a person, and so has room for lines of our own. */
export function isProseOnScreen(outputs: readonly Pick<Output, 'name' | 'file'>[]): boolean {
  return outputs.every(({ name, file }) => PROSE.includes(name) || !['', '-'].includes(file));
}
