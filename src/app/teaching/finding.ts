import { squareName } from '../../../machines/kit/square.ts';
import type { OpenRun } from '../../labs/runs/open-run.ts';
import { mentions } from '../../timeline/search.ts';
import type { Test } from '../../timeline/search.ts';
import type { Moment } from '../../timeline/timeline.ts';
import { Job } from '../../ui/job.ts';
import type { Query } from '../../workspace/context.ts';

export const finding = new Job({});

/** How to tell the steps that a query wants, which must be tried in order, and what to call them. */
export function searchFor(
  query: Query,
  { parts, timeline }: OpenRun,
): { title: string; test: Test; label(moment: Moment): string } {
  const label = ({ caption }: Moment): string => caption;
  if ('words' in query)
    return { title: `with “${query.words}”`, test: mentions(query.words), label };
  if ('square' in query)
    return {
      title: `at ${squareName(query.square)}`,
      test: ({ step }) => timeline.squareAt(step)?.join() === query.square.join(),
      label,
    };
  const valueAt = ({ context }: Moment): string | undefined =>
    parts.variables(context)[query.variable];
  let value = valueAt(timeline.momentAt(0));
  return {
    title: `that changed ${query.variable}`,
    test: (moment) => value !== (value = valueAt(moment)),
    label: (moment) => `${query.variable} = ${valueAt(moment) ?? 'gone'}. ${moment.caption}`,
  };
}
