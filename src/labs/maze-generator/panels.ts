import { withCommas } from '../../../machines/kit/words.ts';
import { wallAt } from '../../../machines/maze-generator/site.ts';
import type { Site } from '../../../machines/maze-generator/site.ts';
import type { TextList } from '../lab.ts';

/** More of a row than this would not fit its panel. */
const MOST_COLUMNS = 61;
const NONE = '–';

export function generatorVariables(site: Site): Record<string, string> {
  const frame = site.stack?.top;
  const [r, c] = frame ? [frame.r, frame.c] : (site.building ?? []);
  return {
    r: String(r ?? NONE),
    c: String(c ?? NONE),
    depth: String(frame?.depth ?? NONE),
    untried: frame?.order.slice(frame.tried).join(' ') || NONE,
    dug: withCommas(site.dug.length),
    loops: withCommas(site.loopsMade),
    floorQuads: withCommas(site.mesh.quads.floor),
    wallQuads: withCommas(site.mesh.quads.wall),
    tag: site.tag ?? NONE,
  };
}

export function generatorLists(site: Site): TextList[] {
  const dug: TextList = {
    title: 'Squares dug',
    length: site.dug.length,
    follow: 'last',
    at(index) {
      const { r = 0, c = 0, depth = 0 } = site.dug.get(index) ?? {};
      return { text: `(${r},${c}) depth ${depth}`, square: [r, c] };
    },
  };
  const data: TextList = {
    title: 'Data: 1 wall, 0 path',
    length: site.rows,
    follow: 'first',
    at(r) {
      const length = Math.min(site.cols, MOST_COLUMNS);
      const digits = Array.from({ length }, (_, c) => (wallAt(site, r, c) ? 1 : 0));
      return { text: digits.join('') + (length < site.cols ? '…' : '') };
    },
  };
  return [dug, data];
}
