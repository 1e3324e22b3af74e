import { readFileSync } from 'node:fs';
import { transform } from 'sucrase';
import type { Plugin } from 'vite';

const QUERY = '?guest';

/** Serves `FILE?guest`: the text of a module that runs inside QuickJS, as CommonJS without its types. */
export function guestPlugin(): Plugin {
  return {
    name: 'chalkstep-guest',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith(QUERY)) return undefined;
      const file = id.slice(0, -QUERY.length);
      this.addWatchFile(file);
      const { code } = transform(readFileSync(file, 'utf8'), {
        transforms: ['typescript', 'imports'],
        disableESTransforms: true,
      });
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
