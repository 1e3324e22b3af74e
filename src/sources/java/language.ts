import type { SourceFile } from '../../trace/trace.ts';
import type { Language } from '../language.ts';
import { mentionsIn } from './mentions.ts';
import { outlineOf, qualified, stemOf } from './outline.ts';

const SOURCE = /\.java$/i;
const TEST_FRAMEWORK = /^(org\.junit|junit\.framework|org\.testng)\./;
/** What IntelliJ, Eclipse, NetBeans, BlueJ, Maven and Gradle keep for themselves. */
const TOOLS_OWN =
  /\.(class|ctxt|iml|bluej)$|(^|\/)(module-info\.java|(gradlew|mvnw)(\.\w+)?|build\.xml)$|(^|\/)(gradle\/wrapper|nbproject(?!\/project\.properties))\//;
const OUTPUT_FOLDER = /^(.*?\/)??(out|bin|build|target|dist|docs?|javadoc)\//;
const STATED: readonly [file: RegExp, main: RegExp][] = [
  [/^pom\.xml$/, /<(?:exec\.)?mainClass>\s*([^<\s]+)/],
  [/build\.gradle(\.kts)?$/, /mainClass(?:Name)?(?:\s*=\s*|\.set\()["']([^"']+)/],
  [/^nbproject\/project\.properties$/, /^main\.class=(\S+)/m],
  [/manifest\.mf$/i, /^Main-Class:\s*(\S+)/m],
];

export const java: Language = {
  id: 'java',
  title: 'Java',
  isSource: (name) => SOURCE.test(name),
  isTest: (file) =>
    /(^|\/)src\/test\//.test(file.name) ||
    outlineOf(file).names.some((name) => TEST_FRAMEWORK.test(name)),
  mayStart: (file) => outlineOf(file).mains.length > 0,
  signsOfStart: [({ name }: SourceFile): boolean => /^(Main|App)$/.test(stemOf(name))],
  mentionsIn,

  aliasesOf(file) {
    const { home, types } = outlineOf(file);
    return types.flatMap((type) => [qualified(home, type), type, type.replace(/.*\./, '')]);
  },

  generatedAmong(names) {
    const outputOf = (name: string): string | undefined => OUTPUT_FOLDER.exec(name)?.[0];
    const sources = names.filter((name) => SOURCE.test(name));
    if (sources.length === 0) return [];
    // A package may be called `build`, and a data folder `out`, so a folder must show what filled it.
    const filled = new Set(
      names
        .filter((name) =>
          /\.class$|\/(element|package)-list$|(target|dist)\/[^/]*\.jar$/.test(name),
        )
        .map(outputOf),
    );
    filled.delete(undefined);
    for (const name of sources) if (!name.includes('generated')) filled.delete(outputOf(name));
    return names.filter((name) => TOOLS_OWN.test(name) || filled.has(outputOf(name)));
  },

  statedMains: (files) =>
    STATED.flatMap(([file, main]) =>
      files.flatMap(({ name, text }) => (file.test(name) && main.exec(text)?.[1]) || []),
    ),

  reader: async () => (await import('./reader.ts')).reader,
};
