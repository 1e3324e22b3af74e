import { basename } from 'pathe';
import * as z from 'zod/mini';
import type { Language } from '../language.ts';
import { mentionsIn } from './mentions.ts';

const SOURCE = /\.[cm]?[jt]s$/i;
const TEST = /(^|\/)(tests?|specs?|__tests__)[/.]|[._-](test|spec|config|d)\.\w+$|(^|\/)test[_-]/i;
const BUILD_FOLDER = /(^|\/)(dist|build|out)\//;

const text = z.catch(z.optional(z.string()), undefined);
const manifest = z.object({
  scripts: z.catch(z.optional(z.object({ start: text })), undefined),
  bin: z.catch(z.optional(z.union([z.string(), z.record(z.string(), z.string())])), undefined),
  main: text,
});

const stemOf = (name: string): string => name.replace(/(\.d)?\.[cm]?[jt]s(\.map)?$/i, '');

/** TypeScript is the same language here, since one program may have both. */
export const javascript: Language = {
  id: 'javascript',
  title: 'JavaScript or TypeScript',
  isSource: (name) => SOURCE.test(name),
  mayStart: ({ name }) => !TEST.test(name),
  mentionsIn,

  generatedAmong(names) {
    const written = names.filter(
      (name) => SOURCE.test(name) && !/\.d\.\w+$/.test(name) && !BUILD_FOLDER.test(name),
    );
    const typed = new Set(written.filter((name) => /ts$/i.test(name)).map(stemOf));
    const stems = new Set(written.map((name) => basename(stemOf(name))));
    return names.filter((name) => {
      if (/(^|\/)(package-lock\.json|yarn\.lock|pnpm-lock\.yaml)$|\.tsbuildinfo$/.test(name))
        return true;
      if (!/\.([cm]?js(\.map)?|d\.[cm]?ts(\.map)?)$/i.test(name)) return false;
      return BUILD_FOLDER.test(name) ? stems.has(basename(stemOf(name))) : typed.has(stemOf(name));
    });
  },

  statedMains(files) {
    try {
      const json: unknown = JSON.parse(
        files.find(({ name }) => name === 'package.json')?.text ?? '{}',
      );
      const { scripts, bin = {}, main } = manifest.parse(json);
      const started = scripts?.start?.split(/[\s"']+/).filter((word) => SOURCE.test(word)) ?? [];
      const commands = typeof bin === 'string' ? [bin] : Object.values(bin);
      // It may name what the compiler makes: `dist/main.js` for `src/main.ts`.
      return [...started.slice(-1), ...commands, ...(main ? [main] : [])].flatMap((name) => [
        name,
        stemOf(name.replace(BUILD_FOLDER, '$1')),
      ]);
    } catch {
      // The program does not need its package.json, so a broken one only says nothing.
      return [];
    }
  },

  reader: async () => (await import('./reader.ts')).reader,
};
