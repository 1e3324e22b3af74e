import { fits } from '../drawing/boxes.ts';
import type { Figure } from '../drawing/figure.ts';
import type { GraphLayout } from '../drawing/graph-layout.ts';
import { once } from '../drawing/once.ts';
import { contentsOf, firstFitting, inParts, seePart } from '../drawing/parts.ts';
import type { Part } from '../drawing/parts.ts';
import type { Size } from '../drawing/shape.ts';
import type { Pen } from './draw.ts';
import { statechartFigure } from './figure.ts';
import { layOutChart } from './layout.ts';
import { statesIn } from './model.ts';
import type { Chart, ChartState, TransitionLabel } from './model.ts';
import { narrowed } from './rewrite.ts';

/** What is dealt into parts. A transition goes with the state that it leaves. */
type Item = ChartState | TransitionLabel;

interface Layout extends GraphLayout {
  readonly labelWidth: number;
}

const NARROW_LABELS = [190, 125];
/** No page holds more, so a larger chart is split without a try at the whole. */
const MOST_ARROWS = 60;

/** The whole statechart if it fits the room, and else parts that name the states of other parts. */
export async function chartPages(
  chart: Chart,
  room: Size,
  pen: Pen & { step: number },
): Promise<Figure[]> {
  const parts = await once(chart, `pages ${room.width} ${room.height}`, () => partsOf(chart, room));
  const elsewhere = (state: ChartState): string =>
    seePart(parts.findIndex(({ items }) => items.includes(state)) + 1);
  return parts.map(({ items, layout }, index) => {
    const shown = chartWith(chart, items, elsewhere);
    const { description } = statechartFigure(shown, layout, pen);
    const figure = statechartFigure(narrowed(shown, layout.labelWidth), layout, pen);
    if (parts.length === 1) return { ...figure, description };
    const names = statesIn(chart.root)
      .filter((state) => itemsOf(chart, state).some((item) => items.includes(item)))
      .filter(({ key }) => key !== '' || chart.root.children.length === 0)
      .map(({ name }) => name);
    const title = `${figure.title}, part ${index + 1} of ${parts.length}: ${contentsOf(names)}`;
    return { ...figure, title, description };
  });
}

async function partsOf(chart: Chart, room: Size): Promise<Part<Item, Layout>[]> {
  const layOut = (items: readonly Item[]): Promise<Layout> => {
    const shown = chartWith(chart, items, () => seePart());
    return firstFitting([room.width / 2, ...NARROW_LABELS], room, async (labelWidth) => ({
      ...(await layOutChart(narrowed(shown, labelWidth))),
      labelWidth,
    }));
  };
  const groups = statesIn(chart.root)
    .filter((state) => !isDeadEnd(chart, state))
    .map((state) => itemsOf(chart, state));
  const layout = chart.edges.length <= MOST_ARROWS && (await layOut(groups.flat()));
  if (layout && fits(layout, room)) return [{ items: groups.flat(), layout }];
  return inParts(groups, room, layOut);
}

function itemsOf({ edges }: Chart, state: ChartState): Item[] {
  const leaving = edges.filter(({ from }) => from === state.key).flatMap(({ labels }) => labels);
  return [state, ...state.internal, ...new Set(leaving)];
}

/** A state that has only its name to show is drawn with each arrow to it, in no part of its own. */
function isDeadEnd(chart: Chart, state: ChartState): boolean {
  const isBare = state.children.length + state.behaviours.length === 0;
  return (
    isBare &&
    itemsOf(chart, state).length === 1 &&
    chart.edges.some(({ to }) => to === state.key) &&
    !statesIn(chart.root).some(({ initial }) => initial === state.key)
  );
}

/** These items, with the states that their arrows lead to and the states that hold any of them. */
function chartWith(
  chart: Chart,
  items: readonly Item[],
  elsewhere: (state: ChartState) => string,
): Chart {
  const has = (item: Item): boolean => items.includes(item);
  const edges = chart.edges
    .map((edge) => ({ ...edge, labels: edge.labels.filter(has) }))
    .filter(({ labels }) => labels.length > 0);
  const ends = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const kept = (state: ChartState): ChartState[] => {
    const [children, internal] = [state.children.flatMap(kept), state.internal.filter(has)];
    if (!has(state) && !ends.has(state.key) && children.length + internal.length === 0) return [];
    const starts = state.children.some((child) => child.key === state.initial && has(child));
    const remark = children.length > 0 || isDeadEnd(chart, state) ? [] : [elsewhere(state)];
    const behaviours = has(state) ? state.behaviours : remark;
    return [
      { ...state, children, internal, behaviours, initial: starts ? state.initial : undefined },
    ];
  };
  return { root: kept(chart.root)[0] ?? chart.root, edges };
}
