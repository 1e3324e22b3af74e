import type { GraphLayout } from '../drawing/graph-layout.ts';
import { foldedSize } from './box.ts';
import { layOutClasses } from './layout.ts';
import type { Direction } from './layout.ts';
import type { ClassModel } from './model.ts';

/** All the classes, each folded to so many lines. */
export interface Outline {
  readonly model: ClassModel;
  readonly lines: number;
  readonly layout: GraphLayout;
}

/** From the fullest to the smallest. */
const FOLDS: readonly { lines: number; hasRoles: boolean; direction: Direction }[] = [
  { lines: 4, hasRoles: true, direction: 'DOWN' },
  { lines: 4, hasRoles: true, direction: 'RIGHT' },
  { lines: 1, hasRoles: true, direction: 'DOWN' },
  { lines: 1, hasRoles: false, direction: 'DOWN' },
  { lines: 1, hasRoles: false, direction: 'RIGHT' },
];
const GAP = 14;
/** No panel holds more, so a larger model gets only the smallest outlines, for its miniature. */
const MOST_CLASSES = 16;

export async function outlinesOf(whole: ClassModel): Promise<Outline[]> {
  const outlines: Outline[] = [];
  for (const { lines, hasRoles, direction } of FOLDS.slice(
    whole.classes.length > MOST_CLASSES ? -2 : 0,
  )) {
    const model = hasRoles ? whole : withoutRoles(whole);
    const layout = await layOutClasses(model, direction, (info) => foldedSize(info, lines), GAP);
    outlines.push({ model, lines, layout });
  }
  return outlines;
}

/** Arrows that differed only in their roles become one. */
function withoutRoles({ classes, relations }: ClassModel): ClassModel {
  const distinct = new Map(
    relations.map(({ kind, from, to }) => [`${kind} ${from} ${to}`, { kind, from, to }]),
  );
  return { classes, relations: [...distinct.values()] };
}
