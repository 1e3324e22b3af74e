import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Figure } from '../../diagrams/drawing/figure.ts';
import type { Theme } from '../../diagrams/drawing/theme.ts';
import type { Host } from '../subject.ts';
import { Raster } from './raster.ts';

const FRAME_MILLISECONDS = 400;
const LAST_MILLISECONDS = 2500;

export async function gifOf(
  frames: readonly Figure[],
  theme: Theme,
  host: Host,
): Promise<Uint8Array> {
  const raster = await Raster.open(host);
  const gif = GIFEncoder();
  for (const [index, frame] of frames.entries()) {
    await host.pause(index / frames.length);
    raster.render(frame, theme, 1, ({ pixels, width, height }) => {
      const palette = quantize(pixels, 256);
      gif.writeFrame(applyPalette(pixels, palette), width, height, {
        palette,
        delay: index === frames.length - 1 ? LAST_MILLISECONDS : FRAME_MILLISECONDS,
      });
    });
  }
  raster.fonts.reportMissing();
  gif.finish();
  return gif.bytes();
}
