import { InputError } from '../../../../machines/kit/input-error.ts';
import { distinct, isSetAside, preferring, theOnly } from '../../../sources/choosing.ts';
import type { Work } from '../work.ts';
import { build } from './build.ts';
import type { Site } from './build.ts';
import { classOf, digestOf, programsIn, reachOf } from './reach.ts';
import type { Reach } from './reach.ts';
import { recorded } from './recorded.ts';
import { isMisnamedCopy, stemOf } from './sources.ts';
import type { Source } from './sources.ts';

/** The work of a submission that is started by its `main`. `entry` is the method that the assignment asks for. */
export async function mainProgram(
  all: readonly Source[],
  entry: string,
  site: Site,
): Promise<Work> {
  const hasEntry = ({ methods, isBroken, text }: Source): boolean =>
    methods.includes(entry) || (isBroken && text.includes(entry));
  const isAnswer = (source: Source): boolean => hasEntry(source) && !source.isStarter;
  const routine = routineAlone(all, isAnswer);
  if (routine) {
    const { root } = routine;
    return { file: root.name, entrant: recorded(root, routine, site), isAdapted: true };
  }
  const program = choose(all, hasEntry);
  const answer = program.sources.find(isAnswer);
  const unused = all.find((one) => isAnswer(one) && !isSetAside(one.name));
  if (!answer && unused)
    throw new InputError(
      `${unused.name} has ${entry}, but the main of ${program.root.name} does not use it`,
      'give it a main that reads the input, as the starter does',
    );
  const file = (answer ?? program.root).name;
  const start = await build(program, file, site);
  const words = ['chalkstep.Start', encodeURIComponent(classOf(program))];
  const stepped = recorded(program.root, program, site);
  return { file, entrant: { name: file, launch: (input) => start(words, input) }, stepped };
}

/** An answer in its lab's own form: no `main` starts it and it reads no input, so its fields are filled for it. */
function routineAlone(
  all: readonly Source[],
  isAnswer: (source: Source) => boolean,
): Reach | undefined {
  const answers = preferring(all.filter(isAnswer), ({ name }) => !isSetAside(name));
  const started = programsIn(all).flatMap(({ sources }) => sources);
  const reaches = answers.map((one) => reachOf(one, stemOf(one), all));
  const isAlone = ({ root, names }: Reach): boolean =>
    !started.includes(root) && !names.has('System.in');
  if (reaches.length === 0 || !reaches.every(isAlone)) return undefined;
  return theOnly(distinct(reaches, digestOf), ({ root }) => root.name, 'the answer');
}

function choose(all: readonly Source[], hasEntry: (source: Source) => boolean): Reach {
  const programs = programsIn(all);
  if (programs.length === 0) {
    // The syntax error is then the fault to report.
    const broken = all.find(({ isBroken }) => isBroken);
    if (broken) return reachOf(broken, stemOf(broken), all);
    throw new InputError(
      'no .java file has a main method',
      'ask for the source of the whole program',
    );
  }
  const readsInput = ({ names }: Reach): boolean => names.has('System.in');
  const reachesEntry = ({ sources }: Reach): boolean => sources.some(hasEntry);
  const likely = preferring(
    programs,
    // A greeting, such as an editor's new project has, makes no decision.
    ({ sources }) => sources.some(({ decides, isBroken }) => decides || isBroken),
    ({ sources }) => !sources.every(({ isStarter }) => isStarter),
    (one) => readsInput(one) || reachesEntry(one),
    ({ root }) => !isSetAside(root.name),
    ({ root, type }) => !isMisnamedCopy(root, type, all),
    reachesEntry,
    (one) => readsInput(one) || one.root.isBroken,
    // A main that stands apart, and names a solver, says which one the student meant.
    ({ root }) => !hasEntry(root),
  );
  const isUsedBy = (one: Reach, other: Reach): boolean =>
    other.sources.includes(one.root) && !one.sources.includes(other.root);
  const left = preferring(likely, (one) => likely.every((other) => !isUsedBy(one, other)));
  return theOnly(distinct(left, digestOf), ({ root }) => root.name, 'the program');
}
