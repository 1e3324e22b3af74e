import { cumsum } from 'd3';
import type { Figure } from '../diagrams/drawing/figure.ts';
import { textWidth, wrapped } from '../diagrams/drawing/font.ts';
import { group, text } from '../diagrams/drawing/shape.ts';
import type { Box, Shape } from '../diagrams/drawing/shape.ts';
import type { Theme } from '../diagrams/drawing/theme.ts';

/** One step's figure with its sentence. */
export interface Frame {
  readonly figure: Figure;
  readonly caption: string;
}

const MARGIN = 16;

/** A figure in the middle of a box, as large as fits. */
function placed(figure: Figure, box: Box): Shape {
  const scale = Math.min(box.width / figure.width, box.height / figure.height, 2);
  const { shapes, origin = { x: 0, y: 0 } } = figure.draw({
    x: 0,
    y: 0,
    width: figure.width,
    height: figure.height,
  });
  const x = box.x + (box.width - figure.width * scale) / 2 + origin.x * scale;
  const y = box.y + (box.height - figure.height * scale) / 2 + origin.y * scale;
  return group(shapes, {
    transform: `translate(${x.toFixed(2)} ${y.toFixed(2)}) scale(${scale.toFixed(5)})`,
  });
}

/** Figures one under another, as one. */
export function stackedFigure(figures: readonly Figure[]): Figure {
  const bottoms = cumsum(figures, ({ height }) => height + MARGIN);
  const shapes = (): Shape[] =>
    figures.map((figure, index) =>
      placed(figure, {
        x: 0,
        y: bottoms[index - 1] ?? 0,
        width: figure.width,
        height: figure.height,
      }),
    );
  return {
    title: figures[0]?.title ?? '',
    description: figures.map(({ description }) => description).join(' '),
    width: Math.max(...figures.map(({ width }) => width)),
    height: (bottoms.at(-1) ?? 0) - MARGIN,
    scales: [0.2, 1],
    draw: () => ({ shapes: shapes() }),
  };
}

/** Frames in rows, each in a cell of `size` over its caption. `captions` are all that must fit. */
export function framesFigure(
  frames: readonly Frame[],
  {
    size,
    columns = 1,
    fontSize,
    theme,
    captions,
  }: {
    size: Pick<Box, 'width' | 'height'>;
    columns?: number;
    fontSize: number;
    theme: Theme;
    captions?: readonly string[];
  },
): Figure {
  const linesOf = (caption: string): string[] =>
    wrapped(caption, size.width, (line) => textWidth(line, fontSize));
  const lines = Math.max(
    ...(captions ?? frames.map(({ caption }) => caption)).map((caption) => linesOf(caption).length),
  );
  const [across, down] = [
    size.width + MARGIN,
    size.height + lines * fontSize * 1.25 + 1.5 * MARGIN,
  ];
  const draw = ({ figure, caption }: Frame, index: number): Shape => {
    const box = {
      ...size,
      x: MARGIN + (index % columns) * across,
      y: MARGIN + Math.floor(index / columns) * down,
    };
    const words = linesOf(caption).map((line, row) =>
      text(
        { x: box.x + size.width / 2, y: box.y + size.height + (row + 1) * fontSize * 1.25 },
        line,
        {},
      ),
    );
    return group([
      placed(figure, box),
      group(words, { fill: theme.ink, 'font-size': fontSize, 'text-anchor': 'middle' }),
    ]);
  };
  return {
    title:
      frames.length === 1
        ? (frames[0]?.figure.title ?? '')
        : `A filmstrip of ${frames.length} steps`,
    description: frames.map(({ caption }) => caption).join(' '),
    width: Math.ceil(MARGIN + Math.min(columns, frames.length) * across),
    height: Math.ceil(MARGIN + Math.ceil(frames.length / columns) * down),
    scales: [0.2, 1],
    draw: () => ({ shapes: frames.map(draw) }),
  };
}
