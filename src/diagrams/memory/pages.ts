import type { Memory } from '../../trace/memory.ts';
import { fits } from '../drawing/boxes.ts';
import type { Size } from '../drawing/shape.ts';
import type { Setting } from './card.ts';
import type { Structure } from './gather.ts';
import { layOut } from './layout.ts';
import type { Layout } from './layout.ts';
import type { Plan } from './plan.ts';

/**
 * A step in parts that each fit the room. The first has the frames. A reference to an object in
 * another part is written as its name.
 */
export function pagesOf(plan: Plan, memory: Memory, room: Size): Layout[] {
  const contents = plan.contentsAt(memory);
  const pages: Layout[] = [];
  const pageOf = (structures: readonly Structure[]): Layout => {
    const drawn = new Set(structures.flatMap(({ ids }) => ids));
    const setting: Setting = {
      ...contents.setting,
      isDrawn: (id) => drawn.has(id),
      isElsewhere: (id) => !drawn.has(id) && contents.setting.isDrawn(id),
    };
    const levels = pages.length === 0 ? contents.levels : [];
    return layOut(plan, { ...contents, levels, structures, setting }, new Map());
  };
  let rest = contents.structures;
  do {
    let count = rest.length;
    let page = pageOf(rest);
    const least = pages.length === 0 ? 0 : 1;
    while (!fits(page, room) && count > least) page = pageOf(rest.slice(0, (count -= 1)));
    pages.push(page);
    rest = rest.slice(count);
  } while (rest.length > 0);
  return pages;
}
