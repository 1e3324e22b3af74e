import { stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, normalize, relative, resolve } from 'pathe';
import { decodeFiles, MOST_PROGRAM_BYTES, unpacked, withMain } from '../sources/gather.ts';
import type { Gathered, GatheredProgram } from '../sources/gather.ts';
import { isJar } from '../sources/java/jars.ts';
import type { Mentions } from '../sources/language.ts';
import { languageOf, mentionsIn } from '../sources/languages.ts';
import { isZip, newAllowance, tidyPath } from '../sources/unpack.ts';
import { decodeText } from '../text/decode-text.ts';
import { inFile, readBytes } from './files.ts';
import { filesUnder } from './folders.ts';
import { isFile } from './module-at.ts';
import { commonFolder, filesNamedBy } from './named-files.ts';
import { onDisk, surroundingsOf } from './surroundings.ts';

export interface ReadFiles extends Gathered {
  /** The arguments, in which a path that leads out of the program has become its copy's name. */
  readonly args: string[];
  /** The names of the sources that were given one by one. */
  readonly given: string[];
}

/** Is told each file or folder that is read or looked for, so that a watcher can follow them. */
export type Notice = (path: string) => void;

/** A program from files, folders and zips. If one source is given by itself, it starts there. */
export async function readProgram(
  paths: readonly string[],
  main?: string,
  args: readonly string[] = [],
  notice?: Notice,
): Promise<GatheredProgram & { args: string[] }> {
  const read = await readFiles(paths, args, notice);
  const [only, ...others] = read.given;
  const asked = main ?? (others.length === 0 ? only : undefined);
  return { ...(await inFile(paths.join(', '), () => withMain(read, asked))), args: read.args };
}

/** A folder or a zip brings all that it holds. A source brings what it imports, and the data files that it names. */
export async function readFiles(
  paths: readonly string[],
  args: readonly string[] = [],
  notice: Notice = () => undefined,
): Promise<ReadFiles> {
  const allow = newAllowance();
  const contents = new Map<string, Uint8Array>();
  const large: string[] = [];
  const take = async (path: string): Promise<void> => {
    notice(path);
    if (contents.has(path)) return;
    const { size } = await stat(path);
    if (size > MOST_PROGRAM_BYTES && !languageOf(path) && !isZip(path) && !isJar(path))
      large.push(basename(path));
    else if (allow(size)) contents.set(path, await readBytes(relative('.', path)));
  };

  const [folders, sources] = [[] as string[], [] as string[]];
  for (const given of paths) {
    const path = resolve(given);
    notice(path);
    await inFile(given, async () => {
      const isFolder = (await stat(path)).isDirectory();
      folders.push(isFolder ? path : dirname(path));
      if (isFolder) for await (const { name } of filesUnder(path)) await take(join(path, name));
      else if (languageOf(path)) sources.push(path);
      else await take(path);
    });
  }

  return inFile(paths.join(', '), async () => {
    const around = onDisk(sources[0] && dirname(sources[0]));
    const said: Mentions[] = [];
    for (const [name, bytes] of contents)
      if (languageOf(name))
        said.push(mentionsIn({ name, text: new TextDecoder().decode(bytes) }, around));
    const modules = new Set(sources);
    const strings: string[] = [];
    for (const path of modules) {
      await take(path);
      const bytes = contents.get(path) ?? new Uint8Array();
      const { text } = await inFile(relative('.', path), () => decodeText(bytes));
      const mentions = mentionsIn({ name: path, text }, around);
      said.push(mentions);
      for (const string of mentions.strings) strings.push(string);
      for (const choices of mentions.imports) {
        const found = choices.find(isFile);
        if (found) modules.add(found);
        else choices.forEach(notice);
      }
    }
    const beside = surroundingsOf(said);
    const packages = said.flatMap(({ home }) => home ?? []);
    const homes = [
      ...new Set([...folders, ...[...modules].map(dirname), ...packages, ...beside.homes]),
    ];
    const root = commonFolder(homes);
    for (const path of [
      ...beside.data,
      ...filesNamedBy([...strings, ...args], [root, ...homes], root),
    ])
      if (!languageOf(path)) await take(path);

    const nameOf = (path: string): string => tidyPath(relative(root, path));
    const named = new Map([...contents].map(([path, bytes]) => [nameOf(path), bytes]));
    const files = new Map(sources.length > 0 ? named : unpacked(named, allow));
    for (const path of beside.jars.filter((one) => !contents.has(one))) {
      await take(path);
      files.set(`lib/${basename(path)}`, contents.get(path) as Uint8Array);
    }
    // An argument means what it means to the shell, and the program opens its copy by that name.
    const words: string[] = [];
    for (const word of args) {
      const path = resolve(word);
      if (isFile(path)) await take(path);
      const bytes = contents.get(path);
      const leadsOut = !!bytes && (isAbsolute(word) || normalize(word).startsWith('../'));
      const name = leadsOut ? freeName(basename(path), files, bytes) : tidyPath(normalize(word));
      if (bytes && !(languageOf(name) && files.has(name))) files.set(name, bytes);
      words.push(leadsOut ? name : word);
    }
    const given = sources.map(nameOf);
    const { files: decoded, guesses } = decodeFiles(files, [...new Set(large)], given);
    const renamed = args.flatMap((word, index) =>
      word === words[index] ? [] : [`The program is given ${word} as ${words[index]}.`],
    );
    return { files: decoded, guesses: [...guesses, ...renamed], args: words, given };
  });
}

function freeName(name: string, files: Map<string, Uint8Array>, bytes: Uint8Array): string {
  return (files.get(name) ?? bytes) === bytes ? name : freeName(`given/${name}`, files, bytes);
}
