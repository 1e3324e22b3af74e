import { InputError } from '../../../machines/kit/input-error.ts';
import { listed, quoted } from '../../../machines/kit/words.ts';

const FORMATS = [
  'pretty',
  'progress',
  'progress-bar',
  'summary',
  'junit',
  'html',
  'json',
  'message',
  'usage',
  'rerun',
];

/** One of cucumber-js's formatters. It writes `draft`, which becomes `file` once it is whole. */
interface Output {
  readonly name: string;
  /** Empty for standard output. */
  readonly file: string;
  readonly draft: string;
}

/** Reads `--format NAME[:FILE]`. */
export function outputOf(given: string, draft: string): Output {
  const [name = '', ...rest] = given.split(':');
  if (!FORMATS.includes(name))
    throw new InputError(`there is no format ${quoted(name)}`, `choose ${listed(FORMATS, 'or')}`);
  return { name, file: rest.join(':'), draft };
}
