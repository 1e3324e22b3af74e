import { InputError } from '../../machines/kit/input-error.ts';
import { listed, quoted, withCommas } from '../../machines/kit/words.ts';
import type { ClassModel } from '../diagrams/class/model.ts';
import { touchedClasses } from '../diagrams/class/touched.ts';
import type { Figure } from '../diagrams/drawing/figure.ts';
import { HEAD_HEIGHT, ROW_HEIGHT } from '../diagrams/sequence/measures.ts';
import { sequencePages } from '../diagrams/sequence/pages.ts';
import { printScene, viewsOf } from '../diagrams/view.ts';
import type { Painter, View } from '../diagrams/view.ts';
import { framesFigure } from './compose.ts';
import type { Frame } from './compose.ts';
import { cutOf, everyOf, filmstripSteps, pageRowsOf, rangeOf, themeNamed } from './request.ts';
import type { ExportRequest } from './request.ts';
import type { Host, Subject } from './subject.ts';

const MOST_PAGES = 1000;
const MOST_FRAMES = 500;

/** A sequence diagram's rows to a page, by its width: what viewers can open, or the shape of A4. */
const PAGE_ROWS: Readonly<Record<string, (width: number) => number>> = {
  svg: () => 5000,
  png: () => 200,
  pdf: (width) =>
    Math.floor((Math.max(width, 760) * (width > 1100 ? 0.56 : 1.36) - HEAD_HEIGHT) / ROW_HEIGHT) -
    1,
};

export async function classesOf(
  { parts, timeline }: Subject,
  request: ExportRequest,
): Promise<ClassModel> {
  const { from, to } = rangeOf(request, timeline.last);
  if (request.range === undefined) return parts.classes();
  const model = touchedClasses(await parts.classes(), timeline.calls, from, to);
  if (model.classes.length === 0)
    throw new InputError('these steps touch no class', 'widen the range');
  return model;
}

export function viewsFor(subject: Subject, request: ExportRequest = { view: '' }): View[] {
  return viewsOf(subject.parts, () => classesOf(subject, request));
}

export async function painterOf(subject: Subject, request: ExportRequest): Promise<Painter> {
  const views = viewsFor(subject, request);
  const view = views.find(({ id }) => id === request.view);
  if (!view)
    throw new InputError(
      `there is no view ${quoted(request.view)}`,
      `choose ${listed(
        views.map(({ id }) => id),
        'or',
      )}`,
    );
  return view.prepare(subject.timeline);
}

/** Draws any step of one view, as a single picture. */
export async function framerOf(
  subject: Subject,
  request: ExportRequest,
  isInSeries = true,
): Promise<(step: number) => Frame> {
  const { timeline } = subject;
  const painter = await painterOf(subject, request);
  const theme = themeNamed(request.theme);
  return (step) => {
    const moment = timeline.momentAt(step);
    const figure = painter.figure({ ...printScene(timeline, moment, theme), isInSeries });
    return { figure, caption: `Step ${withCommas(step)}: ${moment.caption}` };
  };
}

/** At most `most` steps of a range, evenly spaced, with both ends. */
export function spacedSteps(from: number, to: number, most: number, every = 1): number[] {
  const stride = Math.max(every, Math.ceil((to - from) / (most - 1)));
  return Array.from({ length: Math.ceil((to - from) / stride) + 1 }, (_, index) =>
    Math.min(to, from + index * stride),
  );
}

export function refuseTooMany(pages: number): void {
  if (pages <= MOST_PAGES) return;
  throw new InputError(
    `this diagram would take more than ${withCommas(MOST_PAGES)} pages`,
    'cut it by range or depth, or fold it',
  );
}

/** The pictures that a request asks for: one, or the pages, slides or frames of a longer export. */
export async function figuresOf(
  subject: Subject,
  request: ExportRequest,
  format: string,
  host: Host,
): Promise<Figure[]> {
  const { timeline } = subject;
  const theme = themeNamed(request.theme);
  const { from, to } = rangeOf(request, timeline.last);
  const isSeries = request.slides || format === 'gif';
  if (request.view === 'sequence' && !isSeries && request.filmstrip === undefined) {
    const given = pageRowsOf(request);
    const pages = sequencePages(
      timeline,
      cutOf(request, timeline),
      theme,
      (width) => given ?? PAGE_ROWS[format]?.(width) ?? 200,
    );
    refuseTooMany(pages.length);
    return pages;
  }
  const frameAt = await framerOf(subject, request, isSeries || request.filmstrip !== undefined);
  if (!isSeries && request.filmstrip === undefined) return [frameAt(to).figure];

  const [every, chosen] = [everyOf(request), filmstripSteps(request, timeline.last)];
  const steps = chosen ?? spacedSteps(from, to, MOST_FRAMES, every);
  const stride = (steps[1] ?? from) - from;
  if (!chosen && stride > every)
    host.warn(
      `One step in ${withCommas(stride)} is shown, since the most is ${MOST_FRAMES}. Give a shorter range for all.`,
    );
  const frames: Frame[] = [];
  for (const step of steps) {
    await host.pause();
    frames.push(frameAt(step));
  }
  const captions = frames.map(({ caption }) => caption);
  if (request.slides)
    return frames.map((frame) =>
      framesFigure([frame], { size: { width: 1248, height: 612 }, fontSize: 26, theme, captions }),
    );
  const [widest, tallest] = [
    Math.max(...frames.map(({ figure }) => figure.width)),
    Math.max(...frames.map(({ figure }) => figure.height)),
  ];
  const width = Math.max(340, Math.min(widest, 720));
  const size = { width, height: Math.min(tallest * Math.min(1, width / widest), 900) };
  if (isSeries)
    return frames.map((frame) => framesFigure([frame], { size, fontSize: 17, theme, captions }));
  return [
    framesFigure(frames, {
      size,
      columns: width > 520 || frames.length === 4 ? 2 : 3,
      fontSize: 21,
      theme,
    }),
  ];
}
