import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../../machines/kit/input-error.ts';
import { formatOf } from '../../export/format.ts';
import { TABLE_FORMATS } from '../../export/table.ts';
import type { TableFormat } from '../../export/table.ts';
import { FileError, readText } from '../../node/files.ts';
import type { MarkFlags } from './flags.ts';

const USUAL = 'marks.csv';

/** Where a marking writes. */
export interface Outputs {
  readonly marks: string;
  readonly format: TableFormat;
  readonly reports: string;
  readonly gradebook: string;
}

export const wholePath = (path: string): string =>
  existsSync(path) ? realpathSync(path) : resolve(path);

/** Throws where one of them is a file of the marker's own. */
export async function outputsOf(flags: MarkFlags): Promise<Outputs> {
  const { output: marks = USUAL, gradebook: given } = flags;
  const stem = marks.replace(/\.\w+$/, '');
  const { reports = `${stem}-reports` } = flags;
  const gradebook = `${stem}-gradebook.csv`;
  const refuse = (file: string): never => {
    throw new FileError(
      file,
      new InputError('marking would overwrite this', 'give -o another name'),
    );
  };
  if (given !== undefined && [marks, gradebook].map(wholePath).includes(wholePath(given)))
    refuse(given);
  const isUnasked = flags.output === undefined && existsSync(marks);
  if (isUnasked && !(await readText(marks)).startsWith('student,passed,')) refuse(marks);
  return { marks, format: formatOf(marks, TABLE_FORMATS), reports, gradebook };
}
