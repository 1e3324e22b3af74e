import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { Attribute } from '../sources/class-model.ts';
import type { Declaration } from '../sources/declarations.ts';
import { modelOf } from '../sources/relations.ts';
import { fileLoader } from './copied-files-plugin.ts';

const PREFIX = 'virtual:classes/';

/** Serves `virtual:classes/LAB`: the model of the classes in `machines/LAB/classes/` and `src/labs/LAB/classes/`. */
export function classModelPlugin(root: string): Plugin {
  return {
    name: 'chalkstep-class-model',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const files = ['machines', 'src/labs']
        .map((top) => join(root, top, id.slice(PREFIX.length + 1), 'classes'))
        .filter((folder) => existsSync(folder))
        .flatMap((folder) => sourcesIn(folder))
        .sort((one, other) => (one.name < other.name ? -1 : 1))
        .map(({ path }) => path);
      for (const file of files) this.addWatchFile(file);
      const { readDeclarations } = await import('../sources/read-classes.ts');
      const sources = files.map((name) => ({ name, text: readFileSync(name, 'utf8') }));
      const model = modelOf(taught(await readDeclarations(sources, fileLoader(root))));
      return `export default ${JSON.stringify(model)};`;
    },
  };
}

function sourcesIn(folder: string): { name: string; path: string }[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => ({ name, path: join(folder, name) }));
}

/**
 * A lab's diagram is its specification's, which has no loose functions and no `#` in a name. An
 * interface that no class implements is only the shape of some data.
 */
function taught(declarations: readonly Declaration[]): Declaration[] {
  const classes = declarations.filter(({ kind }) => kind === 'class' || kind === 'abstract');
  const implemented = classes.flatMap(({ parents }) => parents.map(({ name }) => name));
  const plain = <Member extends Attribute>(member: Member): Member => ({
    ...member,
    name: member.name.replace(/^#/, ''),
  });
  return declarations
    .filter((one) => classes.includes(one) || implemented.includes(one.name))
    .map((one) => ({
      ...one,
      attributes: one.attributes.map(plain),
      operations: one.operations.map(plain),
    }));
}
