import { posix } from 'node:path';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { shortened } from '../../../../machines/kit/words.ts';
import type { Child } from '../../../sandbox/child.ts';
import type { Sandbox } from '../../../sandbox/job.ts';
import type { Files } from '../../../sources/unpack.ts';
import { OwnFault } from '../work.ts';
import type { Workplace } from '../workplace.ts';
import type { Jdk } from './jdk.ts';
import { librariesIn } from './libraries.ts';
import type { Reach } from './reach.ts';
import type { Source } from './sources.ts';

/** All that it takes to build and start one submission. */
export interface Site {
  readonly files: Files;
  readonly jdk: Jdk;
  readonly workplace: Workplace;
  readonly seconds: number;
  readonly sandbox: Sandbox;
}

export type Start = (words: readonly string[], input?: string) => Child;

interface Built {
  /** The JDK's, such as 17. */
  readonly version: number;
  readonly errors: readonly { source: number; line: number; code: string; message: string }[];
}

/** A class file's major version is its Java's plus this. */
const CLASS_VERSION_OFFSET = 44;
/** The game's class in other years. */
const OTHER_LIBRARY = /symbol: +class BattleShip$|\bBattleShip[13-9]\b/m;
/** Java 21 gave these to lists and sets, and editors suggest them. */
const SEQUENCED = /method (?:(?:get|add|remove)(?:First|Last)|reversed)\(.* java\.util\./s;

/** Compiles a program beside the submission's data files. `file` is what a compile error is a failure of. */
export async function build(reach: Reach, file: string, site: Site): Promise<Start> {
  if (reach.doubt) throw reach.doubt;
  const { files, jdk, workplace, seconds } = site;
  await workplace.fill(dataFor(reach.root, files));
  const jars = librariesIn(files).map((jar, index) => workplace.keep(`library-${index}.jar`, jar));
  const classes = workplace.keep('classes.jar', '');
  const texts = reach.sources.map(({ text }) => text);
  const writes = [workplace.top];
  const [built] = (await jdk.ask(['chalkstep.Build', classes], texts, jars, writes)) as [Built];
  check(built, reach, file, files);
  const cwd = workplace.folder;
  return (words, input) =>
    jdk.start(words, [classes, ...jars, cwd], { cwd, input, seconds, writes });
}

/**
 * The files that a program may open. An editor runs it in the folder that holds `src`, and a terminal
 * beside its sources, so it gets what it would find from either, and from the submission's top.
 */
function dataFor({ name, home }: Source, files: Files): Files {
  const folder = name.slice(0, -posix.basename(name).length);
  const packages = `${home.replaceAll('.', '/')}/`;
  const sources = home && folder.endsWith(packages) ? folder.slice(0, -packages.length) : folder;
  const project = /^(.*\/)?(?=src\/)/.exec(folder)?.[0] ?? sources;
  const data = [...files].filter(([path]) => !/\.(java|class|jar)$/i.test(path));
  const seenFrom = (top: string): [string, Uint8Array][] =>
    data.flatMap(([path, bytes]) =>
      path.startsWith(top) ? [[path.slice(top.length), bytes]] : [],
    );
  return new Map(['', `${project}src/main/resources/`, folder, sources, project].flatMap(seenFrom));
}

/** An error is the student's own, unless the program may well compile where it was written. */
function check({ version, errors }: Built, { sources }: Reach, file: string, files: Files): void {
  const told = ({ source, line, message }: Built['errors'][number]): string =>
    `${sources[source]?.name ?? file}:${line}: error: ${shortened(message.replace(/\s*\n\s*/g, ', '), 240)}`;
  for (const error of errors) {
    const { code, message } = error;
    if (OTHER_LIBRARY.test(message))
      throw new InputError(
        `it is written for another version of the course's library than 2.01 (${told(error)})`,
        'mark it with that library',
      );
    if (code.endsWith('doesnt.exist') && /\b(org|com|net|javafx|lombok)\b/.test(message))
      throw new InputError(
        `it needs a library that was not handed in (${told(error)})`,
        "put the library's jar in the submission",
      );
    const isNewer = /feature|preview/.test(code) || (version < 21 && SEQUENCED.test(message));
    if (isNewer || (code.includes('cant.resolve') && isNewerApi(message, version, files)))
      throw new InputError(
        `it may need a newer Java than ${version} (${told(error)})`,
        'mark it with a newer JDK',
      );
  }
  if (errors[0]) throw new OwnFault(`it does not compile: ${told(errors[0])}`, file);
}

/** Whether something is missing from one of Java's own classes, in a project that a newer Java has compiled. */
function isNewerApi(message: string, version: number, files: Files): boolean {
  const isNewer = ([name, bytes]: [string, Uint8Array]): boolean =>
    name.endsWith('.class') && (bytes[7] ?? 0) > version + CLASS_VERSION_OFFSET;
  return /location:.* java\./.test(message) && [...files].some(isNewer);
}
