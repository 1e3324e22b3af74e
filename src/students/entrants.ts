import { writeFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { decodeText } from '../../machines/kit/decode-text.ts';
import { InputError } from '../../machines/kit/input-error.ts';
import { listed } from '../../machines/kit/words.ts';
import { startChild } from '../node/child.ts';
import { scratchFolder } from '../node/leftovers.ts';
import type { Launch } from '../sandbox/child.ts';
import type { Code } from '../sandbox/trace.ts';
import type { Files } from './submissions.ts';
import type { Assignment } from '../labs/assignment.ts';
import { javaProject } from './java.ts';

export function sourcesIn(files: Files): Code[] {
  return [...files]
    .filter(([name]) => /(?<!\.d|\.test|\.spec)\.[cm]?[jt]s$/i.test(name))
    .map(([name, bytes]) => ({ name, text: decodeText(bytes).text }));
}

/** The file that has the assignment in it. What was compiled from TypeScript, and an untouched starter, give way. */
export function codeIn(
  files: Files,
  { entry, starter }: Pick<Assignment, 'entry' | 'starter'>,
): Code {
  const sources = sourcesIn(files).filter(
    ({ text }) => text.includes(entry) || /export default (\(|function)/.test(text),
  );
  const stemOf = (name: string): string => name.replace(/^.*\/|\.\w+$/g, '');
  const isCompiled = ({ name }: Code): boolean =>
    /js$/i.test(name) &&
    sources.some(
      (one) =>
        /ts$/i.test(one.name) && stemOf(one.name) === stemOf(name) && one.text !== starter.text,
    );
  const worked = sources.filter((one) => !isCompiled(one) && one.text !== starter.text);
  const found = worked.length > 0 ? worked : sources;
  const [code, ...others] = found;
  if (!code)
    throw new InputError(
      `no .js or .ts file has ${entry}`,
      'check that it is for this assignment; mark other languages with --java or --command',
    );
  if (others.length > 0)
    throw new InputError(
      `${listed(found.map(({ name }) => name))} all have ${entry}`,
      'keep one of them',
    );
  return code;
}

/** How a submission that is no code for the sandbox is started. Without a template, it is Java. */
export interface Command {
  readonly template: string | undefined;
  readonly seconds: number;
}

/** Makes a submission ready to start. `remove` takes its copy away. */
export async function programOf(
  files: Files,
  { template, seconds }: Command,
): Promise<{ launch: Launch; remove: () => void }> {
  if (template !== undefined) return launchIn(files, template, seconds);
  const project = await javaProject(files);
  const program = await launchIn(project.files, project.start, seconds);
  try {
    const compiler = startChild(project.build, { cwd: program.dir, input: '', seconds });
    while ((await compiler.line()) !== undefined);
    return program;
  } catch (error) {
    program.remove();
    throw error;
  }
}

/**
 * Makes a copy of a submission for a command to run in. The placeholders become paths of our own
 * making, so that no name that a student chose reaches the shell.
 */
async function launchIn(
  files: Files,
  template: string,
  seconds: number,
): Promise<{ dir: string; launch: Launch; remove: () => void }> {
  const { path: root, remove } = scratchFolder();
  const [dir, input] = [join(root, 'work'), join(root, 'input.txt')];
  await mkdir(dir);
  const names = [...files.keys()];
  const file = names.length === 1 ? names[0]?.replace(/[^\w./-]/g, '_') : undefined;
  for (const [name, content] of files) {
    await mkdir(dirname(join(dir, file ?? name)), { recursive: true });
    await writeFile(join(dir, file ?? name), content, { mode: 0o755 });
  }
  const launch: Launch = (text) => {
    if (text !== undefined) writeFileSync(input, text);
    if (file === undefined && template.includes('{file}'))
      throw new InputError(
        `{file} needs a submission of one file, and this has ${names.length}`,
        'name the file in the command',
      );
    const paths: Record<string, string> = { dir, input, maze: input, file: join(dir, file ?? '') };
    return startChild(
      template.replace(/\{(dir|input|maze|file)\}/g, (_, name: string) => paths[name] ?? ''),
      { cwd: dir, input: text, seconds },
    );
  };
  return { dir, launch, remove };
}
