import { InputError } from '../../machines/kit/input-error.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import type { Figure } from '../diagrams/drawing/figure.ts';
import type { Outcome } from '../timeline/run.ts';
import { figuresOf, viewsFor } from './figures.ts';
import { formatOf } from './format.ts';
import { rangeOf, scaleOf, themeNamed } from './request.ts';
import type { ExportRequest } from './request.ts';
import type { Host, OutputFile, Subject } from './subject.ts';
import { svgOf } from './svg.ts';
import { TABLE_FORMATS } from './table.ts';
import { traceTable } from './trace-table.ts';

export interface Offer {
  readonly id: string;
  readonly title: string;
  readonly formats: readonly string[];
}

const TEXT_VIEWS = ['sequence', 'class', 'statechart'];

/** Every view of a run that can be saved, with its formats. */
export function offersOf(subject: Subject): Offer[] {
  const { files = [] } = subject.parts;
  const figures = viewsFor(subject);
  return [
    ...figures.map(({ id, title }) => ({
      id,
      title,
      formats: [
        ...['svg', 'png', 'pdf', 'gif'],
        ...(TEXT_VIEWS.includes(id) ? ['mmd', 'puml'] : []),
        ...(files.find((file) => file.id === id)?.extensions ?? []),
      ],
    })),
    { id: 'steps', title: 'Table of steps', formats: TABLE_FORMATS },
    ...files
      .filter((file) => !figures.some(({ id }) => id === file.id))
      .map(({ id, title, extensions }) => ({ id, title, formats: extensions })),
  ];
}

/**
 * The files of one export, the first of them called `name`. The page and the command line both call
 * this. The run must be recorded to its end, except for a table of steps, which tells `onEnd` of it.
 */
export async function exportView(
  subject: Subject,
  request: ExportRequest,
  name: string,
  host: Host,
  onEnd?: (outcome: Outcome) => void,
): Promise<OutputFile[]> {
  const { parts, timeline } = subject;
  const offers = offersOf(subject);
  const offer = offers.find(({ id }) => id === request.view);
  if (!offer)
    throw new InputError(
      `there is no view ${quoted(request.view)}`,
      `choose ${listed(
        offers.map(({ id }) => id),
        'or',
      )}`,
    );
  const format = formatOf(
    name,
    request.slides
      ? offer.formats.filter((one) => one === 'pdf' || !offer.formats.includes('pdf'))
      : offer.formats,
  );
  const one = (content: OutputFile['content']): OutputFile[] => [{ name, content }];
  if (offer.id === 'steps')
    return one(traceTable(subject, request, formatOf(name, TABLE_FORMATS), host, onEnd));
  const own = parts.files?.find(
    ({ id, extensions }) => id === offer.id && extensions.includes(format),
  );
  if (own)
    return one(await own.make(timeline.momentAt(rangeOf(request, timeline.last).to), format));
  if (format === 'mmd' || format === 'puml')
    return one(
      await (await import('./text/diagram-text.ts')).diagramText(subject, request, format, host),
    );

  return figureFiles(await figuresOf(subject, request, format, host), request, name, format, host);
}

export async function figureFiles(
  figures: readonly Figure[],
  request: ExportRequest,
  name: string,
  format: string,
  host: Host,
): Promise<OutputFile[]> {
  const theme = themeNamed(request.theme);
  const one = (content: OutputFile['content']): OutputFile[] => [{ name, content }];
  for (const warning of new Set(figures.flatMap((figure) => figure.warning ?? [])))
    host.warn(warning);
  if (format === 'pdf')
    return one(await (await import('./render/pdf.ts')).figuresPdf(figures, theme, host));
  if (format === 'gif')
    return one(await (await import('./render/gif.ts')).gifOf(figures, theme, host));
  const raster =
    format === 'png' ? await (await import('./render/raster.ts')).Raster.open(host) : undefined;
  const after = name.slice(name.lastIndexOf('.'));
  const series = { before: `${name.slice(0, -after.length)}-`, after };
  const files: OutputFile[] = [];
  for (const [page, figure] of figures.entries()) {
    await host.pause(page / figures.length);
    files.push({
      name: page === 0 ? name : `${series.before}${page + 1}${after}`,
      series,
      content: raster?.png(figure, theme, scaleOf(request)) ?? svgOf(figure, theme),
    });
  }
  raster?.fonts.reportMissing();
  if (files.length > 1)
    host.warn(`The diagram is long, so it takes ${files.length} pages, each a file.`);
  return files;
}
