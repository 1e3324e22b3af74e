import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Figure } from '../../diagrams/drawing/figure.ts';
import type { Theme } from '../../diagrams/drawing/theme.ts';
import type { Host } from '../subject.ts';
import { svgOf } from '../svg.ts';
import { Fonts } from './fonts.ts';

const MOST_PIXELS = 50_000_000;
type Image = ReturnType<InstanceType<typeof Resvg>['render']>;

let started: Promise<void> | undefined;

/** Turns figures into pixels with resvg, so that the page and the command give the same picture. */
export class Raster {
  readonly fonts: Fonts;
  private readonly host: Host;

  private constructor(fonts: Fonts, host: Host) {
    this.fonts = fonts;
    this.host = host;
  }

  static async open(host: Host): Promise<Raster> {
    const wasm = started ? undefined : await host.load('resvg.wasm');
    await (started ??= initWasm(wasm as BufferSource));
    return new Raster(await Fonts.open(host), host);
  }

  png(figure: Figure, theme: Theme, scale: number): Uint8Array {
    return this.render(figure, theme, scale, (image) => image.asPng());
  }

  render<Result>(
    figure: Figure,
    theme: Theme,
    asked: number,
    read: (image: Image) => Result,
  ): Result {
    const scale = Math.min(asked, Math.sqrt(MOST_PIXELS / (figure.width * figure.height)));
    if (scale < asked)
      this.host.warn(
        `The picture is drawn at scale ${scale.toPrecision(2)}, to stay within 50 million pixels.`,
      );
    const svg = svgOf(figure, theme).replace(/ font-family="[^"]*"/, ' font-family="Arimo"');
    const texts = [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text).join('');
    const used = this.fonts.stretches(texts, 'regular').map(({ face }) => face);
    const fontBuffers = this.fonts.faces
      .filter(({ name }) => ['regular', 'bold', 'italic', ...used].includes(name))
      .map(({ bytes }) => bytes);
    const resvg = new Resvg(svg, {
      font: { fontBuffers, defaultFontFamily: 'Arimo' },
      fitTo: { mode: 'zoom', value: scale },
    });
    const image = resvg.render();
    try {
      return read(image);
    } finally {
      image.free();
      resvg.free();
    }
  }
}
