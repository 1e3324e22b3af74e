import type { Figure } from '../../diagrams/drawing/figure.ts';
import { FONT_SIZE, SMALL_FONT_SIZE } from '../../diagrams/drawing/font.ts';
import type { Size } from '../../diagrams/drawing/shape.ts';
import { sequenceParts } from '../../diagrams/sequence/parts.ts';
import { printScene } from '../../diagrams/view.ts';
import { captionOf } from '../../timeline/repetition.ts';
import { figuresOf, painterOf, refuseTooMany } from '../figures.ts';
import { cutOf, filmstripSteps, pageRowsOf, rangeOf, themeNamed } from '../request.ts';
import type { ExportRequest } from '../request.ts';
import { mainViewOf } from '../subject.ts';
import type { Host, Subject } from '../subject.ts';
import { divided, fitted, unitsFor } from './fitting.ts';
import type { Fitted, Setting } from './fitting.ts';

/** A graph is slow to lay out, and one in more parts than this would not be whole on a turned page either. */
const MOST_WORTH_TURNING = 2;

/** What a request shows, in figures that each fit a page and have no text too small to read. */
export async function paperFigures(
  subject: Subject,
  request: ExportRequest,
  setting: Setting,
  host: Host,
): Promise<Fitted[]> {
  const { timeline } = subject;
  const theme = themeNamed(request.theme);
  const strip = filmstripSteps(request, timeline.last);
  if (strip) {
    const [whole] = await figuresOf(subject, request, 'pdf', host);
    const one = whole && fitted(whole, setting);
    if (one) return [one];
    const frames: Fitted[] = [];
    for (const step of strip) {
      const frame = { view: request.view, theme: request.theme, step: String(step) };
      frames.push(...(await paperFigures(subject, frame, setting, host)));
    }
    return frames;
  }

  if (request.view === 'sequence') {
    const [cut, mostRows] = [cutOf(request, timeline), pageRowsOf(request)];
    return inFewestParts(setting, SMALL_FONT_SIZE, async (room) => {
      const parts: Figure[] = [];
      for (const part of sequenceParts(timeline, cut, theme, room, mostRows)) {
        refuseTooMany(parts.push(part));
        await host.pause();
      }
      return parts.map((part, index) =>
        parts.length > 1
          ? { ...part, title: `${part.title}, part ${index + 1} of ${parts.length}` }
          : part,
      );
    });
  }

  const painter = await painterOf(subject, request);
  const moment = timeline.momentAt(rangeOf(request, timeline.last).to);
  const scene = printScene(timeline, moment, theme);
  const pages = painter.pages?.bind(painter, scene);
  const said = request.view === mainViewOf(subject) ? `. ${captionOf(timeline, moment)}` : '';
  const captioned = (parts: readonly Fitted[]): Fitted[] =>
    parts.map((part) => ({ ...part, figure: { ...part.figure, title: part.figure.title + said } }));
  if (pages) return captioned(await inFewestParts(setting, FONT_SIZE, pages, MOST_WORTH_TURNING));

  const plain = painter.figure(scene);
  const roomy = (): Figure =>
    painter.figure({ ...scene, room: unitsFor(setting, false, SMALL_FONT_SIZE) });
  // A board that knows its room enlarges its text, which may save turning the page.
  const one =
    fitted(plain, setting, [false]) ?? fitted(roomy(), setting, [false]) ?? fitted(plain, setting);
  return captioned(one ? [one] : divided(plain, setting));
}

/** The page is turned only where that keeps the diagram whole, or saves many parts.
 * `size` is that of their smallest text. */
async function inFewestParts(
  setting: Setting,
  size: number,
  partsIn: (room: Size) => Promise<Figure[]>,
  mostTried = Infinity,
): Promise<Fitted[]> {
  const upright = await partsIn(unitsFor(setting, false, size));
  const turned =
    upright.length > 1 && upright.length <= mostTried
      ? await partsIn(unitsFor(setting, true, size))
      : upright;
  const isTurned =
    upright.length > 1 && (turned.length === 1 || 1.5 * turned.length < upright.length);
  return (isTurned ? turned : upright).flatMap(
    (part) => fitted(part, setting, [isTurned, !isTurned]) ?? divided(part, setting),
  );
}
