import { readFileSync } from 'node:fs';

const guide = readFileSync(new URL('../../docs/your-own-lab.md', import.meta.url), 'utf8');

/** The files that the guide tells its reader to save, by name. */
export const GUIDE_FILES: Record<string, string> = Object.fromEntries(
  [...guide.matchAll(/as `([\w.]+)`:\n\n```\w+\n(.*?)```/gs)].map(([, name, text]) => [name, text]),
);

/** The words of each `npx chalkstep` command in it. */
export const GUIDE_COMMANDS = [...guide.matchAll(/^npx chalkstep (.*)$/gm)].map(([, line]) =>
  line!.match(/"[^"]*"|\S+/g)!.map((word) => word.replaceAll('"', '')),
);

/** The example of the released guide, which teachers have copied. */
export const RELEASED_FILES: Record<string, string> = Object.fromEntries(
  ['hanoi.ts', 'hanoi.feature'].map((name) => [
    name,
    readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'),
  ]),
);
