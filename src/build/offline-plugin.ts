import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { transform } from 'sucrase';
import type { Plugin } from 'vite';

/** Writes the service worker, with the list of all that the build holds. */
export function offlinePlugin(root: string): Plugin {
  return {
    name: 'offline',
    enforce: 'post',
    generateBundle(_, bundle) {
      const files = [
        ...new Set([
          'index.html',
          ...Object.keys(bundle),
          ...readdirSync(`${root}/src/app/public`),
        ]),
      ].sort();
      const id = createHash('sha256').update(files.join()).digest('hex').slice(0, 12);
      // Python is kept from its first use on, so that nobody else downloads it.
      const late = files.filter((file) => /^files\/python\/|python-page-worker/.test(file));
      const early = files.filter((file) => !late.includes(file));
      const worker = transform(readFileSync(`${root}/src/build/service-worker.ts`, 'utf8'), {
        transforms: ['typescript'],
      }).code;
      this.emitFile({
        type: 'asset',
        fileName: 'service-worker.js',
        source: `const BUILD = ${JSON.stringify({ id, files: early, late })};\n${worker}`,
      });
    },
  };
}
