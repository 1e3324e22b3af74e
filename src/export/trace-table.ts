import { InputError } from '../../machines/kit/input-error.ts';
import { withCommas } from '../../machines/kit/words.ts';
import type { Outcome } from '../timeline/run.ts';
import { traceOf } from '../timeline/trace.ts';
import { rangeOf } from './request.ts';
import type { ExportRequest } from './request.ts';
import type { Host, Subject } from './subject.ts';
import { tableText } from './table.ts';
import type { Cell, TableFormat } from './table.ts';

const HEAD = ['step', 'state', 'depth', 'messages', 'caption', 'file', 'line'];
const WIDTHS = [2, 3, 2, 7, 7, 3, 2];
const NO_END = 1_000_000_000;
const STEPS_BETWEEN_PAUSES = 1000;

/** A row for each step, made as it is written. */
export async function* traceTable(
  { lab, run, timeline }: Subject,
  request: ExportRequest,
  format: TableFormat,
  host: Host,
  onEnd?: (outcome: Outcome) => void,
): AsyncGenerator<string> {
  const { from, to } = rangeOf(request, NO_END);
  const { recorded } = timeline.program;
  let reached = 0;
  const trace = traceOf(lab, { ...run, events: timeline.events }, recorded && timeline.restart());
  let next = trace.next();
  for (; !next.done && next.value.step < from; next = trace.next()) {
    reached = next.value.step;
    if (reached % STEPS_BETWEEN_PAUSES === 0) await host.pause();
  }
  function* rows(): Generator<Cell[]> {
    for (; ; next = trace.next()) {
      if (next.done) {
        if ((to === NO_END ? from : to) <= reached) return onEnd?.(next.value);
        throw new InputError(
          `the run ends at step ${withCommas(reached)}`,
          'choose steps up to that',
        );
      }
      const { step, state, depth, messages, caption, line } = next.value;
      if (step > to) return;
      reached = step;
      const place = line === undefined ? undefined : recorded?.placeOf(line);
      const where = recorded ? [place?.file ?? '', place?.line ?? ''] : [];
      yield [step, state, depth, messages, caption, ...where];
    }
  }
  const columns = recorded ? HEAD.length : HEAD.indexOf('file');
  for (const chunk of tableText(format, HEAD.slice(0, columns), rows(), WIDTHS.slice(0, columns))) {
    yield chunk;
    await host.pause(timeline.recording ? undefined : reached / Math.min(to, timeline.last));
  }
}
