import type { Extension } from '@codemirror/state';
import { languageOf } from '../../sources/languages.ts';

/** A way to start a program of one file. */
export interface Starter {
  readonly title: string;
  readonly file: string;
  readonly text: string;
  /** Finds what only this language would have, in a text that came with no name. */
  readonly sign: RegExp;
}

/** The editor's mode, by `LanguageId`. */
const MODES: Readonly<Record<string, () => Promise<Extension>>> = {
  javascript: async () =>
    (await import('@codemirror/lang-javascript')).javascript({ typescript: true }),
  java: async () => (await import('@codemirror/lang-java')).java(),
  python: async () => (await import('@codemirror/lang-python')).python(),
};

const ALL_STARTERS: readonly [Starter, ...Starter[]] = [
  {
    title: 'JavaScript',
    file: 'main.js',
    text: "const words = ['Hello', 'world'];\nconsole.log(words.join(' '));\n",
    sign: /^/,
  },
  {
    title: 'TypeScript',
    file: 'main.ts',
    text: "const words: string[] = ['Hello', 'world'];\nconsole.log(words.join(' '));\n",
    sign: /[\w)]: (number|string|boolean|void)\b|^(export )?(interface|enum) \w+ |^(export )?type \w+ =/m,
  },
  {
    title: 'Java',
    file: 'Main.java',
    text: `public class Main {
    public static void main(String[] args) {
        String[] words = {"Hello", "world"};
        System.out.println(String.join(" ", words));
    }
}
`,
    sign: /\bvoid\s+main\s*\(|\bSystem\.out\b|^import java\.|^public (\w+ )?(class|interface|record|enum) /m,
  },
  {
    title: 'Python',
    file: 'main.py',
    text: "words = ['Hello', 'world']\nprint(' '.join(words))\n",
    sign: /^[ \t]*(def|class|for|while|if) [^\n{;]*:[ \t]*$|^print\(.*\)$|^(from [\w.]+ )?import [\w., ]+$/m,
  },
];

export const STARTERS = ALL_STARTERS.filter(({ file }) => languageOf(file));

/** The language that a pasted text seems to be in. The later starters have the narrower signs. */
export function starterFor(text: string): Starter {
  return STARTERS.findLast(({ sign }) => sign.test(text)) ?? ALL_STARTERS[0];
}

/** Java wants a file to be named after its public class. */
export function fileNameFor({ file }: Starter, text: string): string {
  const name = /^public\s+(?:\w+\s+)*?(?:class|interface|record|enum)\s+(\w+)/m.exec(text)?.[1];
  return name && file.endsWith('.java') ? `${name}.java` : file;
}

const modes = new Map<string, Promise<Extension>>();

/** The same promise each time, so that a component can wait for it. A data file has no mode. */
export function modeOf(file: string): Promise<Extension> {
  const id = languageOf(file)?.id ?? '';
  const mode = modes.get(id) ?? MODES[id]?.() ?? Promise.resolve([]);
  modes.set(id, mode);
  return mode;
}
