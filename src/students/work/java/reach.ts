import { posix } from 'node:path';
import { distinct, isSetAside, preferring, rivalry } from '../../../sources/choosing.ts';
import { isNamedFor, qualified, stemOf } from './sources.ts';
import type { Source } from './sources.ts';

/** A class to start, with all of the submission that it needs. The rest is neither compiled nor judged. */
export interface Reach {
  readonly root: Source;
  readonly type: string;
  readonly sources: readonly Source[];
  /** All that they mention, but in a `main` that nothing calls. */
  readonly names: ReadonlySet<string>;
  /** Set where a class that it needs has several versions, and nothing tells them apart. */
  readonly doubt: Error | undefined;
}

/** The reach of each `main`. A syntax error may hide one from the parser. */
export function programsIn(all: readonly Source[]): Reach[] {
  return all.flatMap((source) => {
    const hidesMain =
      source.isBroken && source.mains.length === 0 && /\bmain\s*\(/.test(source.text);
    return (hidesMain ? [stemOf(source)] : source.mains).map((type) => reachOf(source, type, all));
  });
}

export function reachOf(root: Source, type: string, all: readonly Source[]): Reach {
  const reached = new Set([root]);
  let doubt: Error | undefined;
  for (const user of reached) {
    const mentions = mentionsOf(user);
    for (const name of mentions) {
      const versions = versionsOf(name, user, mentions, all);
      if (versions.some((one) => reached.has(one))) continue;
      const left = preferring(
        versions,
        (one) => !isSetAside(one.name),
        (one) => posix.dirname(one.name) === posix.dirname(user.name),
        (one) => isNamedFor(one, name),
        (one) => !one.isStarter,
      );
      const [chosen, ...others] = distinct(left, ({ digest }) => digest);
      if (chosen) reached.add(chosen);
      if (others.length > 0)
        doubt ??= rivalry(
          left.map((one) => one.name),
          `the class ${name}`,
        );
    }
  }
  const sources = [...reached];
  const names = [...root.mainNames, ...sources.flatMap((one) => one.names)];
  if (names.includes('main')) names.push(...sources.flatMap((one) => one.mainNames));
  return { root, type, sources, names: new Set(names), doubt };
}

export const classOf = ({ root, type }: Reach): string => qualified(root, type);

/** The same for programs that are copies of each other. */
export const digestOf = ({ type, sources }: Reach): string =>
  [type, ...sources.map(({ digest }) => digest)].join();

function mentionsOf({ names, mainNames, quotedNames }: Source): Set<string> {
  const mentions = new Set([...names, ...mainNames]);
  const loadsByName = mentions.has('forName') || mentions.has('loadClass');
  return loadsByName ? new Set([...mentions, ...quotedNames]) : mentions;
}

/** The sources with a class of this name that `user` can see: in its own package, or else in one that it mentions. */
function versionsOf(
  name: string,
  user: Source,
  mentions: ReadonlySet<string>,
  all: readonly Source[],
): readonly Source[] {
  const declaring = all.filter(
    (one) => one.types.some((type) => type.name === name) || (one.isBroken && stemOf(one) === name),
  );
  const isImported = ({ home }: Source): boolean =>
    home.split('.').every((part) => part === '' || mentions.has(part));
  const isBeside = ({ home }: Source): boolean => home === user.home;
  return preferring(
    declaring.filter((one) => isBeside(one) || isImported(one)),
    isBeside,
  );
}
