import { InputError } from '../../machines/kit/input-error.ts';
import { quoted } from '../../machines/kit/words.ts';
import type { Scenario } from './feature.ts';

/** What a scenario is worth: 1, or what `@points-2` says. Its own tag overrules its feature's. */
export function pointsOf({ tags, line }: Pick<Scenario, 'tags' | 'line'>): number {
  const tag = tags.findLast((one) => /^@points?([-_=:(\d]|$)/i.test(one));
  if (tag === undefined) return 1;
  const [, points] = /^@points-(\d{1,6}(\.\d+)?)$/i.exec(tag) ?? [];
  if (points !== undefined) return Number(points);
  const mend = 'write it as @points-2 or @points-0.5';
  throw new InputError(`the tag ${quoted(tag)} gives no points`, mend, { line });
}

/** Their sum, without the error of binary fractions. */
export function totalOf(points: readonly number[]): number {
  return Number(points.reduce((sum, one) => sum + one, 0).toFixed(6));
}
