import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PREFIX = 'virtual:classes/';

/** Serves `virtual:classes/LAB`: the model of the classes in `machines/LAB/classes/`. */
export function classModelPlugin(root: string): Plugin {
  return {
    name: 'chalkstep-class-model',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const folder = join(root, 'machines', id.slice(PREFIX.length + 1), 'classes');
      const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
      const files = names
        .filter((name) => name.endsWith('.ts'))
        .sort()
        .map((name) => join(folder, name));
      for (const file of files) this.addWatchFile(file);
      const { extractClasses } = await import('./extract-classes.ts');
      const model = extractClasses(files.map((file) => readFileSync(file, 'utf8')));
      return `export default ${JSON.stringify(model)};`;
    },
  };
}
