import type { Plugin } from 'vite';

/**
 * A module is bundled with all that anyone uses of it. Links need fflate at the start, and get a
 * copy of their own, so that its zip code loads only when a zip is read or written.
 */
export function firstLoadPlugin(): Plugin {
  return {
    name: 'chalkstep-first-load',
    apply: 'build',
    enforce: 'pre',
    async resolveId(id, importer) {
      if (id !== 'fflate' || !importer?.endsWith('/timeline/packed.ts')) return undefined;
      const resolved = await this.resolve(id, importer);
      return resolved && { ...resolved, id: `${resolved.id}?links` };
    },
  };
}
