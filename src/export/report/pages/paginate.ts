import { sum } from 'd3';
import type { Fonts } from '../../render/fonts.ts';
import { MARGIN, pageSize, SIZES, textRoom } from '../paper.ts';
import { moved } from './slab.ts';
import type { Mark, Slab } from './slab.ts';

export interface Page {
  readonly isTurned: boolean;
  /** In the order in which to draw them. */
  readonly marks: Mark[];
  readonly bookmarks: string[];
}

const LAYERS = ['fill', 'rule', 'figure', 'text'];

const heightOf = (slabs: readonly Slab[]): number =>
  sum(slabs, ({ height, before = 0 }) => height + before);

/** Slabs that must share a page. */
function chainsOf(slabs: readonly Slab[]): Slab[][] {
  const chains: Slab[][] = [];
  slabs.forEach((slab, index) => {
    if (!slabs[index - 1]?.keeps) chains.push([]);
    chains.at(-1)?.push(slab);
  });
  return chains;
}

/** Sets slabs down numbered pages. A chain that no page could hold breaks where it must. */
export function paginate(slabs: readonly Slab[], fonts: Fonts): Page[] {
  const pages: Page[] = [];
  let y = 0;
  const put = ({ height, marks, before = 0, bookmark }: Slab): void => {
    const top = y && y + before;
    pages.at(-1)?.marks.push(...moved(marks, MARGIN, MARGIN + top));
    if (bookmark) pages.at(-1)?.bookmarks.push(bookmark);
    y = top + height;
  };
  const need = (height: number, { isTurned = false, header = [] }: Slab): void => {
    if (pages.at(-1)?.isTurned === isTurned && y + height <= textRoom(isTurned).height) return;
    pages.push({ isTurned, marks: [], bookmarks: [] });
    y = 0;
    header.forEach(put);
  };
  for (const chain of chainsOf(slabs)) {
    const [first] = chain as [Slab];
    const fresh = heightOf([...(first.header ?? []), ...chain]) - (first.before ?? 0);
    const isWhole = fresh <= textRoom(first.isTurned ?? false).height;
    need(heightOf(isWhole ? chain : chain.slice(0, 8)), first);
    for (const slab of chain) {
      if (!isWhole && y > 0) need(heightOf([slab]), slab);
      put(slab);
    }
  }
  return pages.map((page, index) => {
    const { width, height } = pageSize(page.isTurned);
    const [text, style, size] = [String(index + 1), 'regular', SIZES.folio] as const;
    const x = (width - fonts.widthOf(text, style, size)) / 2;
    const marks: Mark[] = [
      ...page.marks,
      { kind: 'text', text, style, size, x, y: height - MARGIN / 2 },
    ];
    // Figures and text keep their order, which is the order of reading.
    const layerOf = ({ kind }: Mark): number => Math.min(2, LAYERS.indexOf(kind));
    return { ...page, marks: marks.sort((one, other) => layerOf(one) - layerOf(other)) };
  });
}
