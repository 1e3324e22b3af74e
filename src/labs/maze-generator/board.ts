import { squareName } from '../../../machines/kit/square.ts';
import { counted, withCommas } from '../../../machines/kit/words.ts';
import type { Site } from '../../../machines/maze-generator/site.ts';
import type { Figure } from '../../diagrams/drawing/figure.ts';
import { CELL, Grid } from '../../diagrams/drawing/grid.ts';
import { group, rect } from '../../diagrams/drawing/shape.ts';
import type { Scene, View } from '../../diagrams/view.ts';
import { marks } from './board-marks.ts';
import { pointer } from './board-pointer.ts';
import { COLOURS } from './colours.ts';

const FILLS = {
  path: { fill: COLOURS.path },
  floor: { fill: COLOURS.floor },
  trail: { fill: COLOURS.trail },
};
/** With more squares than this in view, each is too small for a mark of its own. */
const MOST_DETAILED = 4000;

export const generatorBoard: View<Site> = {
  id: 'board',
  title: 'Board',
  prepare: () => ({ figure: boardFigure }),
};

export function describeSite({ rows, cols, dug, mesh, focus }: Site): string {
  const quads = counted(mesh.quads.floor + mesh.quads.wall, 'quad');
  const place = focus ? ` This step is about ${squareName(focus.square)}.` : '';
  return `A ${rows} by ${cols} grid with ${counted(dug.length, 'odd square')} dug and ${quads} built.${place}`;
}

function boardFigure({ moment, theme, flagged, room }: Scene<Site>): Figure {
  const { context: site, step } = moment;
  const grid = new Grid(site.rows, site.cols, room);
  const whole = grid.boxOfExtent({ top: 0, left: 0, bottom: site.rows, right: site.cols });
  return {
    title: `The maze being generated, at step ${withCommas(step)}`,
    description: describeSite(site),
    width: grid.width,
    height: grid.height,
    focus: grid.boxOf(site.focus?.square ?? site.building ?? [1, 1], 4 * CELL),
    scales: [0.12, 2],
    widestView: 310 * CELL,
    draw(window) {
      const extent = grid.within(window);
      const detailed = (extent.bottom - extent.top) * (extent.right - extent.left) <= MOST_DETAILED;
      const kindAt = (r: number, c: number): keyof typeof FILLS | undefined => {
        const mark = site.data.get(r, c);
        if (!mark) return undefined;
        if (mark === 'onStack') return detailed ? 'path' : 'trail';
        return site.mesh.faces.get(r, c) ? 'floor' : 'path';
      };
      const shapes = [
        rect(whole, { fill: COLOURS.wall, stroke: theme.muted, 'stroke-width': 3 }),
        ...grid.fill(extent, kindAt, FILLS),
        detailed && grid.lines(extent, '#80808050'),
        detailed && grid.numbers(extent, theme, window),
        detailed && marks(grid, extent, site),
        grid.flags(flagged),
        pointer(grid, site, detailed),
      ];
      return { shapes: [group(shapes)] };
    },
    actionAt(point) {
      const square = grid.squareAt(point);
      return square && { type: 'square', square };
    },
  };
}

/** Marks a square that has a breakpoint. */
