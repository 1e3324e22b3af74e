import { posix } from 'node:path';
import { InputError } from '../../../machines/kit/input-error.ts';
import type { Assignment } from '../../labs/assignment.ts';
import { distinct, isSetAside, preferring, theOnly } from '../../sources/choosing.ts';
import type { Files } from '../../sources/unpack.ts';
import type { SourceFile } from '../../trace/trace.ts';
import { hasEntry } from '../judging/judging.ts';
import { textsIn } from '../marking/downloads/read-work.ts';

/**
 * The file that has the assignment in it. An untouched starter, what was compiled from TypeScript
 * and a backup give way.
 */
export function codeIn(
  files: Files,
  { entry, starters }: Pick<Assignment, 'entry' | 'starters'>,
): SourceFile {
  const sources = textsIn(files, /(?<!\.d|\.test|\.spec)\.([cm]?[jt]s|py)$/i).filter(
    ({ text }) => hasEntry(text, entry) || /export default (\(|function)/.test(text),
  );
  if (sources.length === 0)
    throw new InputError(
      `no .js, .ts or .py file has ${entry}`,
      'check that it is for this assignment; mark other languages with --java or --command',
    );
  const wordsOf = ({ text }: SourceFile): string => text.replace(/\s+/g, '');
  const stemOf = ({ name }: SourceFile): string => posix.parse(name).name;
  const worked = preferring(
    sources,
    (one) => !starters.map(wordsOf).includes(wordsOf(one)),
    ({ name }) => !isSetAside(name),
    // Python's own tests only call it.
    ({ name, text }) => !/py$/i.test(name) || hasEntry(text, `def ${entry}`),
  );
  const isCompiled = (code: SourceFile): boolean =>
    /js$/i.test(code.name) &&
    worked.some((one) => /ts$/i.test(one.name) && stemOf(one) === stemOf(code));
  const left = preferring(worked, (one) => !isCompiled(one));
  return theOnly(distinct(left, wordsOf), ({ name }) => name, `the file with ${entry}`);
}
