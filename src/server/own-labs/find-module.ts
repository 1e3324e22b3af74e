import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { moduleAt } from '../../node/module-at.ts';
import { packagePath } from '../../node/package-files.ts';

const CONDITIONS = ['browser', 'module', 'import', 'default'];

interface Manifest {
  readonly exports?: unknown;
  readonly module?: string;
  readonly main?: string;
}

/** The file that an import means in a browser. Node's own resolver would choose CommonJS builds. */
export function findModule(specifier: string, importer: string): string | undefined {
  if (specifier.startsWith('.')) return moduleAt(dirname(importer), specifier);
  if (specifier === 'chalkstep') return packagePath('dist/cli/index.js');
  const [, name = '', rest = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
  const folder =
    packageNear(importer, name) ??
    (name === 'xstate' ? packageNear(packagePath('package.json'), name) : undefined);
  if (!folder) return undefined;
  const { exports, module, main } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  ) as Manifest;
  const listed = (exports as Record<string, unknown> | undefined)?.[`.${rest}`];
  const target = targetOf(listed ?? (rest ? undefined : exports));
  return moduleAt(folder, target ?? (rest || module || main || '.'));
}

function packageNear(file: string, name: string): string | undefined {
  const folder = dirname(file);
  const found = join(folder, 'node_modules', name);
  if (existsSync(join(found, 'package.json'))) return found;
  return folder === file ? undefined : packageNear(folder, name);
}

function targetOf(entry: unknown): string | undefined {
  if (typeof entry === 'string') return entry;
  const branches = Object.entries(entry ?? {}).filter(([condition]) =>
    CONDITIONS.includes(condition),
  );
  return branches.map(([, branch]) => targetOf(branch)).find(Boolean);
}
