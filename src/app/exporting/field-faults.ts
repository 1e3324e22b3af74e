import {
  cutOf,
  everyOf,
  filmstripSteps,
  pageRowsOf,
  rangeOf,
  scaleOf,
} from '../../export/request.ts';
import type { ExportRequest } from '../../export/request.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { faultOf } from './typed-field.tsx';

export const PICTURE_FORMATS = ['svg', 'png', 'pdf', 'gif'];

const READERS = {
  step: (request, { last }) => rangeOf(request, last),
  range: (request, { last }) => rangeOf(request, last),
  scale: scaleOf,
  filmstrip: (request, { last }) => filmstripSteps(request, last),
  every: everyOf,
  participants: cutOf,
  depth: cutOf,
  pageRows: pageRowsOf,
} satisfies Record<string, (request: ExportRequest, timeline: Timeline) => unknown>;

export type Typed = keyof typeof READERS;

/** The typed fields that mean something for a view and a format. */
export function typedFields(request: ExportRequest, format: string): Typed[] {
  const isPicture = PICTURE_FORMATS.includes(format);
  const isSeries = format === 'gif' || request.slides;
  const isCut = request.view === 'sequence' && !isSeries && !request.filmstrip;
  const applies: Record<Typed, boolean | undefined> = {
    step: true,
    range: true,
    scale: format === 'png',
    filmstrip: isPicture && !isSeries,
    every: isSeries,
    participants: isCut,
    depth: isCut,
    pageRows: isCut && isPicture,
  };
  return (Object.keys(READERS) as Typed[]).filter((name) => applies[name]);
}

/** The request without what was typed into fields that are now hidden. */
export function inForce(request: ExportRequest, format: string): ExportRequest {
  const shown: readonly string[] = typedFields(request, format);
  const hidden = Object.keys(READERS).filter((name) => !shown.includes(name));
  return { ...request, ...Object.fromEntries(hidden.map((name) => [name, undefined])) };
}

/** Each field is read alone, so that a fault is shown where it was typed. */
export function fieldFault(
  name: Typed,
  request: ExportRequest,
  timeline: Timeline,
): string | undefined {
  return faultOf(() => READERS[name]({ view: request.view, [name]: request[name] }, timeline));
}
