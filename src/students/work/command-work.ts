import { join, posix } from 'node:path';
import { CommandNotFound, startChild } from '../../node/child.ts';
import type { Isolation } from '../../node/isolation.ts';
import type { Launch } from '../../sandbox/child.ts';
import { distinct, isSetAside, preferring, theOnly } from '../../sources/choosing.ts';
import type { Files } from '../../sources/unpack.ts';
import { fillIn } from './placeholders.ts';
import { NotStarted } from './work.ts';
import type { Work } from './work.ts';
import type { Workplace } from './workplace.ts';

/** Documents, data, and what a tool made. */
const NO_PROGRAM =
  /\.(txt|md|rtf|pdf|docx?|odt|xlsx?|pptx?|csv|tsv|dat|in|log|json|xml|ya?ml|toml|ini|iml|feature|html?|png|jpe?g|gif|svg|class|pyc|o|h)$|(^|\/)(readme|licen[cs]e|makefile)$/i;

interface CommandSite {
  readonly files: Files;
  readonly workplace: Workplace;
  readonly seconds: number;
  readonly isolation: Isolation | undefined;
}

/** Makes a copy of a submission for the marker's own command to run in. */
export async function commandWork(
  template: string,
  entry: string,
  { files, workplace, seconds, isolation }: CommandSite,
): Promise<Work> {
  const likely = programsIn(files, template, entry);
  const needsFile = template.includes('{file}');
  const file = needsFile ? theOnly(likely, String, '{file}') : likely.join(', ');
  await workplace.fill(needsFile ? withPlainName(files, file) : files);
  const launch: Launch = (input) => {
    const inputFile = workplace.keep('input.txt', input ?? '');
    const paths = new Map([
      ['{dir}', workplace.folder],
      ['{file}', join(workplace.folder, plain(file))],
      ['{input}', inputFile],
      ['{maze}', inputFile],
    ]);
    const reach = { cwd: workplace.folder, writes: [workplace.top] };
    const child = startChild(fillIn(template, paths), { ...reach, input, seconds, isolation });
    const line = (): Promise<string | undefined> =>
      child.line().catch((error: unknown) => {
        throw error instanceof CommandNotFound ? new NotStarted(error.message) : error;
      });
    return { ...child, line };
  };
  return { file, entrant: { name: file, launch } };
}

/** The files that may be the program. */
function programsIn(files: Files, template: string, entry: string): string[] {
  const textOf = (name: string): string => Buffer.from(files.get(name) ?? []).toString('latin1');
  const words = template.split(/[\s"'<>|;&]+/).map((word) => word.replace(/^(\.|\{dir\})\//, ''));
  const likely = preferring(
    [...files.keys()],
    (name) => !NO_PROGRAM.test(name),
    // A file that the command names beside {file} is a helper.
    (name) => words.includes(name) !== template.includes('{file}'),
    (name) => !isSetAside(name),
  );
  // A file called main starts the one that has the assignment in it. Python writes solveMaze as solve_maze.
  const isMain = (name: string): boolean => /^main$/i.test(posix.parse(name).name);
  const hasEntry = (name: string): boolean =>
    textOf(name).replaceAll('_', '').toLowerCase().includes(entry.toLowerCase());
  const starts = (name: string): boolean =>
    isMain(name) &&
    likely.some((other) => other !== name && textOf(name).includes(posix.parse(other).name));
  return distinct(preferring(likely, starts, hasEntry), textOf);
}

/** A command may hand `{file}` on to a second shell or language, where no quoting of ours holds. */
function plain(name: string): string {
  return name.replace(/[^\w./-]/g, '_');
}

/** Renames a file and the folder that it is in. */
function withPlainName(files: Files, file: string): Files {
  const folder = file.slice(0, -posix.basename(file).length);
  const renamed = (name: string): string => {
    if (name === file) return plain(file);
    return name.startsWith(folder) ? plain(folder) + name.slice(folder.length) : name;
  };
  return new Map([...files].map(([name, content]) => [renamed(name), content]));
}
