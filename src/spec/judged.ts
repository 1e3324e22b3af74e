import { counted, listed } from '../../machines/kit/words.ts';
import type { Opened } from './world.ts';

type Named = Pick<Opened, 'run' | 'timeline'> & { lab: Pick<Opened['lab'], 'id' | 'codeName'> };

/** The code whose steps a run is, as a phrase: a student's file, or what is built in. */
export function codeOf({ lab, run, timeline }: Named): string {
  const { recorded } = timeline.program;
  return recorded?.name ?? lab.codeName?.(run.options) ?? `the built-in ${lab.id} lab`;
}

/** The sentence that says what some scenarios judged. `codes` has an entry for each one that made a run. */
export function judgedSentence(codes: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  const parts = [...counts].map(([code, count]) =>
    counts.size > 1 ? `${code} (${counted(count, 'scenario')})` : code,
  );
  return `Judged: ${listed(parts) || 'no lab, as no scenario made a run'}.`;
}
