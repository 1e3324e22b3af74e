import { newRun } from '../../timeline/new-run.ts';
import type { Example } from '../../timeline/new-run.ts';
import { openTraced } from '../recorded/traced-run.ts';
import type { OpenRun } from '../runs/open-run.ts';
import { lab } from './lab.ts';

/** Packed traces. `npx vitest run gallery --update` writes them again. */
const TRACES = import.meta.glob<string>('./gallery/recorded/*.trace', {
  query: '?raw',
  import: 'default',
});

/** The gallery's Java comes with its steps, so that it opens where there is no JDK. */
export async function recordingOf(example: Example): Promise<OpenRun | undefined> {
  const trace = await TRACES[`./gallery/recorded/${example.id}.trace`]?.();
  return trace === undefined ? undefined : openTraced(lab, { ...newRun(lab, example).run, trace });
}
