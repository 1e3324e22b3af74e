import type { AnyStateMachine } from 'xstate';
import * as z from 'zod/mini';
import { withCommas } from '../../../machines/kit/words.ts';
import { FONT_SIZE, SMALL_FONT_SIZE } from '../../diagrams/drawing/font.ts';
import { circle, path, rect, text } from '../../diagrams/drawing/shape.ts';
import type { Shape as Drawn } from '../../diagrams/drawing/shape.ts';
import type { Theme } from '../../diagrams/drawing/theme.ts';
import { chartOf } from '../../diagrams/statechart/model.ts';
import { chartPainter } from '../../diagrams/statechart/painter.ts';
import type { View } from '../../diagrams/view.ts';
import { stemOf } from '../../timeline/file-names.ts';
import { checkShape } from '../../timeline/json.ts';
import type { Shape } from './definition.ts';
import { blaming } from './fault.ts';
import type { Definition } from './find-definition.ts';
import { labStateOf } from './frame.ts';
import type { Frame } from './frame.ts';
import { familyOf, statesOf } from './machines.ts';

/** Text grows to stay readable in a small panel, but not so far as to leave its place on the board. */
const MOST_GROWTH = 1.6;
const COLOURS = ['paper', 'panel', 'ink', 'muted', 'accent', 'lit', 'good', 'bad'] as const;
const colour = z.optional(
  z.union(
    [z.enum(COLOURS), z.string().check(z.regex(/^#([\da-f]{3}){1,2}$/i))],
    `expected #rrggbb or one of ${COLOURS.join(', ')}`,
  ),
);
const length = z.number().check(z.nonnegative());
const paint = { fill: colour, stroke: colour };
const placed = { ...paint, x: z.number(), y: z.number() };
const boardShape = z.object({
  width: z.number().check(z.positive()),
  height: z.number().check(z.positive()),
  description: z.optional(z.string()),
  shapes: z.array(
    z.discriminatedUnion('kind', [
      z.object({
        kind: z.literal('rect'),
        ...placed,
        width: length,
        height: length,
        radius: z.optional(length),
      }),
      z.object({ kind: z.literal('circle'), ...placed, radius: length }),
      z.object({ kind: z.literal('path'), ...paint, d: z.string() }),
      z.object({ kind: z.literal('text'), ...placed, text: z.string(), size: z.optional(length) }),
    ]),
  ),
});

/** The teacher's board, or else the statechart. */
export function boardView(definition: Definition, title: string): View<Frame> {
  if (!definition.board) return chartView('board', 'Board', definition.machine, true);
  return {
    id: 'board',
    title: 'Board',
    prepare: () => ({
      figure({ moment, theme, room }) {
        const board = blaming('the board', () =>
          definition.board?.(labStateOf(moment.context.snapshot)),
        );
        const { width, height, description } = checkShape(
          boardShape,
          board,
          'correct what the board returns',
        );
        const scale = room ? Math.min(room.width / width, room.height / height) : Infinity;
        const readable = Math.ceil(SMALL_FONT_SIZE / scale);
        return {
          title: `${title} at step ${withCommas(moment.step)}`,
          description: description ?? moment.caption,
          width,
          height,
          scales: [0.1, 3],
          draw: () => ({
            shapes: board?.shapes.map((shape) => drawn(shape, theme, readable)) ?? [],
          }),
        };
      },
    }),
  };
}

/** A statechart for each machine that runs as a child. It shows the actor that moved, or else the first. */
export function childViews(root: AnyStateMachine): View<Frame>[] {
  const views = [...familyOf(root, '')]
    .slice(1)
    .map(([machine, name]) => chartView(`statechart-${stemOf(name)}`, name, machine, false));
  return [...new Map(views.map((view) => [view.id, view])).values()];
}

function chartView(
  id: string,
  title: string,
  machine: AnyStateMachine,
  isRoot: boolean,
): View<Frame> {
  return {
    id,
    title,
    prepare: () =>
      chartPainter(chartOf(machine), ({ context }) => {
        const move = context.move?.machine === machine ? context.move : undefined;
        const snapshot = isRoot
          ? context.snapshot
          : (move?.after ?? context.children.find((child) => child.machine === machine)?.snapshot);
        return { states: snapshot ? statesOf(snapshot) : [], transitions: move?.transitions ?? [] };
      }),
  };
}

function drawn(shape: Shape, theme: Theme, readable: number): Drawn {
  const colourOf = (given: Shape['fill']): string | undefined =>
    given?.startsWith('#') ? given : given && theme[given as keyof Theme];
  const isLine = shape.kind === 'path' && !shape.fill;
  const stroke = colourOf(shape.stroke ?? (isLine ? 'ink' : undefined));
  const fill = colourOf(shape.fill) ?? (stroke ? 'none' : theme.ink);
  const style = { fill, stroke, 'stroke-width': stroke && 2 };
  switch (shape.kind) {
    case 'rect':
      return rect(shape, { ...style, rx: shape.radius });
    case 'circle':
      return circle(shape, shape.radius, style);
    case 'path':
      return path(shape.d, style);
    case 'text': {
      const { x, y, size: given = FONT_SIZE } = shape;
      const size = Math.max(given, Math.min(readable, given * MOST_GROWTH));
      // Word ignores `dominant-baseline`, so the baseline is moved instead.
      return text({ x, y: y + size * 0.35 }, shape.text, {
        ...style,
        'font-size': size,
        'text-anchor': 'middle',
      });
    }
  }
}
