import { access } from 'node:fs/promises';
import modules from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../machines/kit/input-error.ts';
import { inFile } from './files.ts';
import { packagePath } from './package-files.ts';

let registered: Promise<void> | undefined;

/** Node 26 deprecates `register`, and Node 20 has nothing else. */
async function registerHooks(): Promise<void> {
  const { href } = pathToFileURL(packagePath('dist/cli/module-hooks.js'));
  if (parseInt(process.versions.node) < 26) return modules.register(href);
  (modules as unknown as { registerHooks(hooks: unknown): void }).registerHooks(await import(href));
}

/** Imports a JavaScript or TypeScript file of the user's. It runs with the user's own rights. */
export function importUserModule(file: string): Promise<Record<string, unknown>> {
  const url = pathToFileURL(resolve(file)).href;
  return inFile(file, async () => {
    await access(file);
    await (registered ??= registerHooks());
    try {
      return (await import(url)) as Record<string, unknown>;
    } catch (error) {
      throw error instanceof InputError ? error : loadFault(error, url);
    }
  });
}

export function loadFault(error: unknown, url: string): InputError {
  const { message = String(error), stack = '' } = error instanceof Error ? error : {};
  const [, line, column] =
    /\((\d+):(\d+)\)$/.exec(message) ?? /^:(\d+):(\d+)/.exec(stack.split(url)[1] ?? '') ?? [];
  const problem = message.replace(/^Error transforming .*?: | \(\d+:\d+\)$/g, '');
  const place = line ? { line: Number(line), column: Number(column) } : undefined;
  return new InputError(
    `it could not be loaded: ${problem}`,
    'correct the module and try again',
    place,
  );
}
