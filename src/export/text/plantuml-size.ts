import type { Host } from '../subject.ts';

/** PlantUML crops a PNG at this many pixels, without a word. */
const USUAL_LIMIT = 4096;
/** Generous, since raising the limit too far costs nothing. */
const PIXELS_A_LINE: Readonly<Record<string, number>> = { sequence: 45, class: 30, statechart: 80 };

/** A file cannot raise the limit by itself, so a long one says how to, in a comment. */
export function withSizeAdvice(text: string, view: string, host: Host): string {
  const pixels = text.split('\n').length * (PIXELS_A_LINE[view] ?? 0);
  if (pixels <= USUAL_LIMIT) return text;
  const limit = Math.ceil(pixels / USUAL_LIMIT) * USUAL_LIMIT;
  const advice = `PlantUML crops a PNG at ${USUAL_LIMIT} pixels, and this one may be larger. Draw it with -tsvg, or with -DPLANTUML_LIMIT_SIZE=${limit}`;
  host.warn(advice);
  return text.replace('\n', `\n' ${advice}\n`);
}
