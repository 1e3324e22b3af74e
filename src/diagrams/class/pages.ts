import { fits } from '../drawing/boxes.ts';
import type { Figure } from '../drawing/figure.ts';
import type { GraphLayout } from '../drawing/graph-layout.ts';
import { once } from '../drawing/once.ts';
import { contentsOf, firstFitting, inParts, seePart } from '../drawing/parts.ts';
import type { Part } from '../drawing/parts.ts';
import type { Size } from '../drawing/shape.ts';
import { fullBox, sizeOf } from './box.ts';
import type { ClassBox } from './box.ts';
import type { Pen } from './draw.ts';
import { classFigure } from './figure.ts';
import { isInheritance, layOutClasses } from './layout.ts';
import type { Direction } from './layout.ts';
import { classNamed } from './model.ts';
import type { Attribute, ClassInfo, ClassModel, Relation } from './model.ts';

/** What is dealt into parts. A relation goes with the class that it starts from. */
type Item = ClassInfo | Attribute | Relation;

interface Layout extends GraphLayout {
  readonly boxWidth: number;
}

const NARROW_BOX = 260;

/** The whole diagram if it fits the room, and else parts that name the classes of other parts. */
export async function classPages(model: ClassModel, room: Size, pen: Pen): Promise<Figure[]> {
  const parts = await once(model, `pages ${room.width} ${room.height}`, () => partsOf(model, room));
  return parts.map(({ items, layout }, index) => {
    const elsewhere = (name: string): string =>
      seePart(parts.findIndex((part) => part.items.includes(classNamed(model, name))) + 1);
    const boxOf = (info: ClassInfo): ClassBox => boxIn(items, info, layout.boxWidth, elsewhere);
    const shown = modelOf(model, items);
    const figure = classFigure(shown, layout, boxOf, pen);
    if (parts.length === 1) return figure;
    const names = inFamilies(model)
      .filter((info) => isIn(items, info))
      .map(({ name }) => name);
    const contents = names.length > 0 ? contentsOf(names) : 'further relations';
    return {
      ...figure,
      title: `${figure.title}, part ${index + 1} of ${parts.length}: ${contents}`,
    };
  });
}

async function partsOf(model: ClassModel, room: Size): Promise<Part<Item, Layout>[]> {
  const widest = room.width - 20;
  const layOut = (items: readonly Item[]): Promise<Layout> =>
    firstFitting<[Direction, number], Layout>(
      [
        ['DOWN', widest],
        ['DOWN', NARROW_BOX],
        ['RIGHT', NARROW_BOX],
      ],
      room,
      async ([direction, boxWidth]) => {
        const size = (info: ClassInfo): Size =>
          sizeOf(boxIn(items, info, boxWidth, () => seePart()));
        return { ...(await layOutClasses(modelOf(model, items), direction, size)), boxWidth };
      },
    );
  const groups = inFamilies(model).map((info): Item[] => [
    info,
    ...info.attributes,
    ...info.operations,
    ...model.relations.filter(({ from }) => from === info.name),
  ]);
  const whole = { items: groups.flat(), layout: await layOut(groups.flat()) };
  return fits(whole.layout, room) ? [whole] : inParts(groups, room, layOut);
}

const isIn = (items: readonly Item[], info: ClassInfo): boolean =>
  [info, ...info.attributes, ...info.operations].some((item) => items.includes(item));

function modelOf(model: ClassModel, items: readonly Item[]): ClassModel {
  const relations = model.relations.filter((relation) => items.includes(relation));
  const ends = relations.flatMap(({ from, to }) => [from, to]);
  const classes = model.classes.filter((info) => isIn(items, info) || ends.includes(info.name));
  return { classes, relations };
}

function boxIn(
  items: readonly Item[],
  info: ClassInfo,
  width: number,
  elsewhere: (name: string) => string,
): ClassBox {
  if (!isIn(items, info)) return { info, compartments: [[{ text: elsewhere(info.name) }]] };
  const attributes = info.attributes.filter((one) => items.includes(one));
  const operations = info.operations.filter((one) => items.includes(one));
  const { compartments } = fullBox({ ...info, attributes, operations }, width);
  const rest =
    info.attributes.length + info.operations.length - attributes.length - operations.length;
  const remark = rest > 0 ? [[{ text: `${rest} more in other parts` }]] : [];
  return { info, compartments: [...compartments, ...remark] };
}

/** Each class followed by its heirs and then by those that it refers to, so that a part hangs together. */
function inFamilies(model: ClassModel): ClassInfo[] {
  const { classes, relations } = model;
  const heirsOf = (name: string): string[] =>
    relations.filter((one) => isInheritance(one) && one.to === name).map(({ from }) => from);
  const usedBy = (name: string): string[] =>
    relations.filter(({ from }) => from === name).map(({ to }) => to);
  const order = new Set<string>();
  const visit = (name: string): void => {
    if (order.has(name)) return;
    const family = new Set([name]);
    for (const member of family) for (const heir of heirsOf(member)) family.add(heir);
    for (const member of family) order.add(member);
    for (const used of [...family].flatMap(usedBy)) visit(used);
  };
  const isTop = (name: string): boolean =>
    !relations.some((one) => (isInheritance(one) ? one.from : one.to) === name);
  const names = classes.map(({ name }) => name);
  for (const name of [...names.filter(isTop), ...names]) visit(name);
  return [...order].map((name) => classNamed(model, name));
}
