import { rmSync, writeFileSync } from 'node:fs';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { decodeText } from '../../machines/kit/decode-text.ts';
import { InputError } from '../../machines/kit/input-error.ts';
import { listed } from '../../machines/kit/words.ts';
import { startChild } from '../node/child.ts';
import type { Launch } from '../sandbox/child.ts';
import type { Code } from '../sandbox/trace.ts';
import type { Files } from './submissions.ts';

export function sourcesIn(files: Files): Code[] {
  return [...files]
    .filter(([name]) => /(?<!\.d|\.test|\.spec)\.[cm]?[jt]s$/i.test(name))
    .map(([name, bytes]) => ({ name, text: decodeText(bytes).text }));
}

/** The file that has the assignment in it. TypeScript is taken before what was compiled from it. */
export function codeIn(files: Files, entry: string): Code {
  const sources = sourcesIn(files);
  const found = sources.length === 1 ? sources : sources.filter(({ text }) => text.includes(entry));
  const typed = found.filter(({ name }) => /ts$/i.test(name));
  const [code, ...others] = typed.length === 1 ? typed : found;
  if (!code)
    throw new InputError(`no .js or .ts file has ${entry}`, 'mark other languages with --command');
  if (others.length > 0)
    throw new InputError(
      `${listed(found.map(({ name }) => name))} all have ${entry}`,
      'keep one of them',
    );
  return code;
}

/**
 * Makes a copy of a submission for a command to run in. The placeholders become paths of our own
 * making, so that no name that a student chose reaches the shell.
 */
export async function launchIn(
  files: Files,
  template: string,
  seconds: number,
): Promise<{ launch: Launch; remove: () => void }> {
  const root = await mkdtemp(join(tmpdir(), 'chalkstep-mark-'));
  const remove = (): void => {
    process.off('exit', remove);
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once('exit', remove);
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
  return { launch, remove };
}
