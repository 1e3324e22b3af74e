import { arrow } from '../drawing/arrow.ts';
import type { Route } from '../drawing/graph-layout.ts';
import { group, path, rect, rounded, text } from '../drawing/shape.ts';
import type { Box, MaybeShape, Shape } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import { operationsRunning } from './activity.ts';
import type { Activity } from './activity.ts';
import {
  headHeight,
  heightOf,
  INDENT,
  LINE_HEIGHT,
  NAME_SIZE,
  PADDING,
  stereotypeOf,
} from './box.ts';
import type { ClassBox, Line } from './box.ts';
import { isInheritance, relationLabel } from './layout.ts';
import { headingOf } from './model.ts';
import type { Operation, Relation } from './model.ts';

export interface Pen {
  readonly activity: Activity;
  readonly step: number;
  readonly theme: Theme;
}

/** The route runs from the relation's `from` to its `to`. */
export function drawRelation(relation: Relation, { points, label }: Route, theme: Theme): Shape {
  if (relation.kind === 'nests') {
    const style = { head: 'anchor', colour: theme.ink, paper: theme.paper } as const;
    return group([arrow(points.toReversed(), style)], { class: relation.kind });
  }
  const head = isInheritance(relation) ? 'hollow' : 'open';
  const dashed = relation.kind === 'implements' || relation.kind === 'dependency';
  return group(
    [
      arrow(points, { head, colour: theme.ink, paper: theme.paper, dashed }),
      label &&
        text({ x: label.x + 2, y: label.y + 13 }, relationLabel(relation), { fill: theme.ink }),
    ],
    { class: relation.kind },
  );
}

export function drawClass(shown: ClassBox, box: Box, { activity, theme }: Pen): Shape {
  const { info, compartments } = shown;
  const lit = info.name === activity.running?.owner ? activity.running.operation : undefined;
  // A folded box names an operation once for all its overloads.
  const isFolded = compartments.length < 2;
  const running = operationsRunning(info, activity.running);
  const isRunning = (one: Operation): boolean =>
    isFolded ? one.name === lit : running.includes(one);
  const head = compartments.length > 0 ? headHeight(shown) : box.height;
  const centre = box.x + box.width / 2;
  const baseline = box.y + (head + headHeight(shown)) / 2 - 8;
  const stereotype = stereotypeOf(shown);
  let top = box.y + head;
  const members = compartments.flatMap((lines) => {
    const y = top;
    top += heightOf(lines);
    return [
      path(`M${rounded(box.x)} ${rounded(y)}h${box.width}`, { stroke: theme.ink }),
      ...lines.flatMap((line, index) =>
        drawLine(line, { ...box, y: y + 3 + index * LINE_HEIGHT }, isRunning, theme),
      ),
    ];
  });
  return group(
    [
      rect(box, { fill: theme.paper }),
      rect({ ...box, height: head }, { fill: lit ? theme.litWash : theme.accentWash }),
      rect(box, {
        fill: 'none',
        stroke: lit ? theme.lit : theme.ink,
        'stroke-width': lit ? 2.4 : 1.3,
      }),
      !!stereotype &&
        text({ x: centre, y: baseline - 18 }, stereotype, { 'text-anchor': 'middle' }),
      text({ x: centre, y: baseline }, headingOf(info), {
        'text-anchor': 'middle',
        'font-size': NAME_SIZE,
        'font-weight': info.kind === 'abstract' ? undefined : 'bold',
        'font-style': info.kind === 'abstract' ? 'italic' : undefined,
      }),
      ...members,
    ],
    { fill: theme.ink, class: 'class' },
  );
}

function drawLine(
  { text: words, member, runsOn, aside }: Line,
  { x, y, width }: Box,
  isRunning: (operation: Operation) => boolean,
  theme: Theme,
): MaybeShape[] {
  const operation = member && 'parameters' in member ? member : undefined;
  const isLit = !!operation && isRunning(operation);
  const band = { x: x + 2, y, width: width - 4, height: LINE_HEIGHT };
  return [
    isLit && rect(band, { fill: theme.litWash, class: 'running' }),
    text({ x: x + PADDING + (runsOn ? INDENT : 0), y: y + 15 }, words, {
      fill: isLit ? theme.lit : member ? undefined : theme.muted,
      'font-style': operation?.isAbstract ? 'italic' : undefined,
      'text-decoration': member?.isStatic ? 'underline' : undefined,
    }),
    !!aside &&
      text({ x: x + width - PADDING, y: y + 15 }, aside, {
        fill: theme.muted,
        'text-anchor': 'end',
      }),
  ];
}
