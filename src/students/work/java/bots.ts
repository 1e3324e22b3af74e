import { isSetAside } from '../../../sources/choosing.ts';
import { qualified, stemOf } from './sources.ts';
import type { Source } from './sources.ts';

/** The bot that the course hands out. */
export const EXAMPLE = 'ExampleBot';

export interface Bot {
  readonly source: Source;
  /** Its class, without the package. */
  readonly type: string;
}

/** The classes that are a `BattleShipBot`, directly or through a parent. */
export function botsIn(all: readonly Source[]): Bot[] {
  const types = all.flatMap((source) => source.types.map((type) => ({ source, ...type })));
  const kinds = new Set(['BattleShipBot']);
  for (const kind of kinds)
    for (const { name, parents } of types)
      if (parents.includes(kind)) kinds.add(name.replace(/.*\$/, ''));
  const bots = types
    .filter(({ parents, isAbstract }) => !isAbstract && parents.some((one) => kinds.has(one)))
    .map(({ source, name }) => ({ source, type: name }));
  // A syntax error may hide a bot from the parser, and another must not be marked in its place.
  const hidden = all.filter(
    (one) =>
      one.isBroken && one.text.includes('fireShot') && !bots.some(({ source }) => source === one),
  );
  return [...bots, ...hidden.map((source) => ({ source, type: stemOf(source) }))];
}

/** The bot whose class the JVM names so. It may be anonymous, inside another class. */
export function botNamed(name: string, sources: readonly Source[]): Bot | undefined {
  const source = sources.find((one) =>
    one.types.some((type) => qualified(one, type.name) === name.replace(/\$.*/, '')),
  );
  return source && { source, type: name.replace(/.*\./, '') };
}

/** Whether it is as it was handed out, in the course's version or ours: it shoots without a thought. */
export function isSample({ source: { decides, isBroken, names }, type }: Bot): boolean {
  return !decides && !isBroken && (type === EXAMPLE || names.includes('nextInt'));
}

/** What makes a bot likelier to be the answer, where `main` does not say, from the strongest sign down. */
export const SIGNS_OF_ANSWER: readonly ((bot: Bot) => boolean)[] = [
  (bot: Bot): boolean => !isSample(bot),
  ({ source }: Bot): boolean => !isSetAside(source.name),
  ({ type }: Bot): boolean => type !== EXAMPLE,
];
