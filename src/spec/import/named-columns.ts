import { InputError } from '../../../machines/kit/input-error.ts';
import { listed, quoted } from '../../../machines/kit/words.ts';

/** What a user may say that a column holds, with the page's name for it. */
export const COLUMN_ROLES = {
  action: 'Action',
  input: 'Input',
  expected: 'Expected output',
  id: 'Case ID',
  title: 'Title',
  purpose: 'Purpose',
  precondition: 'Precondition',
  requirements: 'Requirements',
  ignore: 'Nothing to test',
} as const;

export interface NamedColumn {
  readonly role: keyof typeof COLUMN_ROLES;
  readonly header: string;
}

/** The file has a table, but its headers do not say what to do and what to expect. */
export class ColumnDoubt extends InputError {
  readonly headers: readonly string[];

  constructor(problem: string, headers: readonly string[], place?: InputError['place']) {
    const mend = 'say which columns hold the action and the expected output';
    super(`${problem}: the headers are ${listed(headers.slice(0, 40).map(quoted))}`, mend, place);
    this.headers = headers;
  }
}
