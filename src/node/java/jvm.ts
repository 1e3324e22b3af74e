import type { Child } from '../../sandbox/child.ts';
import type { ChildSettings } from '../child.ts';

/** Starts a JVM, which needs no folders of this machine's but those that it `reads` and `writes`. */
export type StartJvm = (
  command: readonly string[],
  settings: ChildSettings & { reads: readonly string[]; writes: readonly string[] },
) => Child;

type Word = string | number | boolean | Buffer;

/** What a JVM is asked, by name. */
export type Request = Readonly<Record<string, Word | readonly string[] | undefined>>;

/** For a JVM that must start quickly, and shares its cores. */
export const LIGHT = ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];

/** java/recorder/chalkstep/plan/Request.java reads this. A limit that is infinite is left out. */
export function lineOf(request: Request): string {
  const encoded = (word: Word): string =>
    (Buffer.isBuffer(word) ? word : Buffer.from(String(word))).toString('base64');
  return Object.entries(request)
    .flatMap(([name, value]) =>
      value === undefined || value === Infinity
        ? []
        : (Array.isArray(value) ? value : [value]).map((word: Word) => `${name}:${encoded(word)}`),
    )
    .join(' ');
}

/** The JVM prints its own warnings among our lines. */
export function messageIn(line: string): unknown {
  try {
    return line.startsWith('{"') ? JSON.parse(line) : undefined;
  } catch {
    return undefined;
  }
}
