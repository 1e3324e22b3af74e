import { sequenceText } from '../../src/export/text/diagram-text.ts';
import { MERMAID } from '../../src/export/text/notation.ts';
import type { Timeline } from '../../src/timeline/timeline.ts';

export const MESSAGES = '2,000 messages';

export const mermaidText = (timeline: Timeline, step: number) =>
  sequenceText(timeline, { from: 0, to: step }, MERMAID);

/** The first step by which the unfolded diagram has 2,000 arrows. */
export function stepWithMessages(timeline: Timeline) {
  timeline.recordTo(5000);
  for (let step = 1000; ; step += 10)
    if (mermaidText(timeline, step).split('>>').length > 2000) return step;
}
