import { stackedFigure } from '../../export/compose.ts';
import { exportView } from '../../export/export-view.ts';
import { figuresOf } from '../../export/figures.ts';
import { scaleOf, themeNamed } from '../../export/request.ts';
import type { ExportRequest } from '../../export/request.ts';
import type { Host, Subject } from '../../export/subject.ts';
import { PICTURE_FORMATS } from './field-faults.ts';
import { PAGES_SHOWN } from './preview.tsx';
import { blobOf } from './saving.ts';

/**
 * Copies what the preview shows: its pictures as one, or its text. It must be called within the
 * click, and hands the clipboard a promise, because Safari refuses a write that comes later.
 */
export async function copy(
  subject: Subject,
  request: ExportRequest,
  format: string,
  host: Host,
): Promise<void> {
  if (!window.isSecureContext)
    throw new Error('the browser allows no copying on this address; save the file instead');
  const isPicture = PICTURE_FORMATS.includes(format);
  const blob = (isPicture ? pictureOf : textOf)(subject, request, format, host);
  const item = new ClipboardItem({ [isPicture ? 'image/png' : 'text/plain']: blob });
  const written = navigator.clipboard.write([item]);
  // The export's own failure says more than the clipboard's, which follows from it.
  await Promise.all([
    blob,
    written.catch((error: unknown) => blob.then(() => Promise.reject(error as Error))),
  ]);
}

async function pictureOf(
  subject: Subject,
  request: ExportRequest,
  format: string,
  host: Host,
): Promise<Blob> {
  const { Raster } = await import('../../export/render/raster.ts');
  const figures = await figuresOf(subject, request, format, host);
  if (figures.length > PAGES_SHOWN)
    host.warn(
      `That is the first ${PAGES_SHOWN} of ${figures.length}, as shown; Save gives them all.`,
    );
  const raster = await Raster.open(host);
  const figure = stackedFigure(figures.slice(0, PAGES_SHOWN));
  const content = raster.png(figure, themeNamed(request.theme), scaleOf(request));
  raster.fonts.reportMissing();
  return blobOf({ content }, 'image/png');
}

async function textOf(
  subject: Subject,
  request: ExportRequest,
  format: string,
  host: Host,
): Promise<Blob> {
  await host.pause();
  const [file = { content: '' }] = await exportView(subject, request, `copy.${format}`, host);
  return blobOf(file, 'text/plain');
}
