import { dirname, join } from 'pathe';
import type { SourceFile } from '../../trace/trace.ts';
import type { Around, Mentions } from '../language.ts';
import { outlineOf, stemOf } from './outline.ts';

const SOURCE_FOLDER = /(^|\/)(src(\/main)?(\/java)?|sources?)$/;

const pathOf = (dotted: string): string => dotted.replaceAll('.', '/');

/** The sources that javac would need for this one. */
export function mentionsIn(file: SourceFile, { sourcesIn }: Around): Mentions {
  const { home: ownPackage, imports, types, names, strings } = outlineOf(file);
  const folder = dirname(file.name);
  const isInPlace = ownPackage !== '' && `/${folder}`.endsWith(`/${pathOf(ownPackage)}`);
  const root = isInPlace ? join(folder, ownPackage.replace(/[^.]+\.?/g, '../'), '.') : folder;

  const own = new Set(types.map((type) => type.replace(/.*\./, '')));
  const simple = new Set(names.map((name) => name.replace(/\..*/, '')));
  const opened = imports.filter((one) => one.endsWith('.*') && !isOfJdk(one));
  const folders = [folder, ...opened.map((one) => join(root, pathOf(one.slice(0, -2))))];
  const near = folders.flatMap((one) => filesByType(sourcesIn(one)));
  const byName = [...simple]
    .filter((name) => !own.has(name))
    .map((name) => [
      ...near.filter(({ type }) => type === name).map(({ path }) => path),
      // A class that is yet to be written is looked for, so that its first save is noticed.
      ...(/^\p{Lu}.*\p{Ll}/u.test(name) ? [join(folder, `${name}.java`)] : []),
    ]);
  const byPackage = names
    .filter((name) => /^\p{Ll}[^.]*\.(.*\.)?\p{Lu}/u.test(name) && !isOfJdk(name))
    .map((name) => [join(root, `${pathOf(name.replace(/(\.\p{Lu}[^.]*).*/u, '$1'))}.java`)]);
  const project = root.replace(SOURCE_FOLDER, '') || (root.startsWith('/') ? root : '.');
  return {
    imports: [...byPackage, ...byName].filter((paths) => paths.length > 0),
    strings,
    home: isInPlace ? root : undefined,
    surroundings: [project, join(project, 'src/main/resources')],
  };
}

const isOfJdk = (name: string): boolean => /^(javax?|jdk)\./.test(name);

/** The outermost types of a folder. One in a file of its own name comes before one that shares a file. */
function filesByType(files: readonly SourceFile[]): { type: string; path: string }[] {
  const sources = files.filter(({ name }) => /\.java$/i.test(name));
  return [
    ...sources.map(({ name }) => ({ type: stemOf(name), path: name })),
    ...sources.flatMap((file) => outlineOf(file).types.map((type) => ({ type, path: file.name }))),
  ];
}
