import { escapeXml } from '../../export/svg.ts';
import { visibleText } from '../../text/visible-text.ts';
import { PROSE } from './formats.ts';
import { gradescopeText } from './gradescope.ts';
import type { Element as Graded } from './gradescope.ts';

/** A scenario in cucumber-js's JSON. An embedding's data is in Base64. */
interface Element {
  judged?: string;
  steps: { embeddings?: { mime_type: string; data: string }[] }[];
}

const LOG = 'text/x.cucumber.log+plain';

/**
 * A formatter's whole text, with the sentence on what was judged. html and message have it already,
 * in each scenario's log, and rerun is only a list of places.
 */
export function withJudged(format: string, text: string, sentence: string): string {
  const shown = visibleText(sentence);
  if (PROSE.includes(format)) return `${text}${shown}\n`;
  if (format === 'gradescope') {
    const features = JSON.parse(text) as { elements: Graded[] }[];
    return gradescopeText(
      features.flatMap(({ elements }) => elements),
      shown,
    );
  }
  if (format === 'json') {
    const features = JSON.parse(text) as { elements: Element[] }[];
    for (const { elements } of features) elements.forEach(liftJudged);
    return JSON.stringify(features, undefined, 2);
  }
  if (format !== 'junit') return text;
  const properties = `<properties><property name="judged" value="${escapeXml(shown)}"/></properties>`;
  return text.replace(/<testsuite .*[^/]>$/m, (start) => `${start}\n  ${properties}`);
}

/** Moves the sentence out of the log, where nobody could read it, and where programs expect only figures. */
function liftJudged(element: Element): void {
  for (const step of element.steps) {
    const index = (step.embeddings ?? []).findLastIndex(({ mime_type: type }) => type === LOG);
    const line = Buffer.from(step.embeddings?.[index]?.data ?? '', 'base64').toString();
    if (!line.startsWith('Judged: ')) continue;
    element.judged = line;
    step.embeddings?.splice(index, 1);
    if (step.embeddings?.length === 0) delete step.embeddings;
  }
}
