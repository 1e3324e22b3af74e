import { parseLifeline } from '../../../machines/kit/message.ts';
import { listed, withCommas } from '../../../machines/kit/words.ts';
import { NO_CALL } from '../../timeline/call-chain.ts';
import { callStartedAt } from '../../timeline/call-text.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { arrow } from '../drawing/arrow.ts';
import type { Figure } from '../drawing/figure.ts';
import type { GraphLayout } from '../drawing/graph-layout.ts';
import { group, path, rect, rounded, text } from '../drawing/shape.ts';
import type { Box, MaybeShape, Shape } from '../drawing/shape.ts';
import type { Theme } from '../drawing/theme.ts';
import { compartmentsOf, isInheritance, LINE_HEIGHT, PADDING, relationLabel } from './layout.ts';
import { attributeText, operationText, ownerOf } from './model.ts';
import type { Attribute, ClassInfo, ClassModel, Relation } from './model.ts';

interface Running {
  readonly owner: string;
  readonly operation: string;
}

/** The operation that this step calls, or else the innermost one that is open. */
function runningAt(model: ClassModel, timeline: Timeline, step: number): Running | undefined {
  const { calls } = timeline;
  let call =
    callStartedAt(calls, step)?.id ??
    calls.enclosing(calls.lastStartedBy(step), timeline.nestingAt(step));
  while (call !== NO_CALL && calls.routeOf(call).kind === 'fragment') {
    call = calls.enclosing(call, calls.nestingOf(call) - 1);
  }
  const { to, operation } = calls.routeOf(call);
  const owner = ownerOf(model, parseLifeline(to).className ?? '', operation);
  return owner === undefined ? undefined : { owner, operation };
}

export function classFigure(
  model: ClassModel,
  layout: GraphLayout,
  { timeline, step, theme }: { timeline: Timeline; step: number; theme: Theme },
): Figure {
  const running = runningAt(model, timeline, step);
  const now = running ? ` ${running.owner}.${running.operation} is running.` : '';
  return {
    title: `Class diagram at step ${withCommas(step)}`,
    description: `The classes ${listed(model.classes.map(({ name }) => name))}.${now}`,
    width: layout.width,
    height: layout.height,
    focus: running && layout.boxOf(running.owner),
    scales: [0.7, 1.3],
    draw: () => ({
      shapes: [
        group(
          model.relations.map((relation, index) =>
            drawRelation(relation, layout.routeOf(`relation ${index}`), theme),
          ),
        ),
        ...model.classes.map((info) => {
          const lit = info.name === running?.owner ? running.operation : undefined;
          return drawClass(info, layout.boxOf(info.name), lit, theme);
        }),
      ],
    }),
  };
}

function drawRelation(
  relation: Relation,
  { points, label }: ReturnType<GraphLayout['routeOf']>,
  theme: Theme,
): Shape {
  const inherits = isInheritance(relation);
  const dashed = relation.kind === 'implements' || relation.kind === 'dependency';
  const style = {
    head: inherits ? 'hollow' : 'open',
    colour: theme.ink,
    paper: theme.paper,
    dashed,
  } as const;
  return group(
    [
      arrow(inherits ? points.toReversed() : points, style),
      label &&
        text({ x: label.x + 2, y: label.y + 13 }, relationLabel(relation), {
          fill: theme.ink,
          'font-size': 14,
        }),
    ],
    { class: relation.kind },
  );
}

function drawClass(info: ClassInfo, box: Box, lit: string | undefined, theme: Theme): Shape {
  const [head, attributes] = compartmentsOf(info);
  const middle = { 'text-anchor': 'middle' };
  const centre = box.x + box.width / 2;
  const member = (
    top: number,
    index: number,
    line: string,
    of: Attribute & { isAbstract?: boolean },
  ): MaybeShape[] => {
    const y = box.y + top + PADDING / 2 + index * LINE_HEIGHT;
    const isLit = 'parameters' in of && of.name === lit;
    const band = { x: box.x + 2, y, width: box.width - 4, height: LINE_HEIGHT };
    return [
      isLit && rect(band, { fill: theme.litWash, stroke: theme.lit, rx: 3, class: 'running' }),
      text({ x: box.x + PADDING, y: y + 15 }, line, {
        fill: isLit ? theme.lit : undefined,
        'font-style': of.isAbstract ? 'italic' : undefined,
        'text-decoration': of.isStatic ? 'underline' : undefined,
      }),
    ];
  };
  const rule = (top: number): string => `M${rounded(box.x)} ${rounded(box.y + top)}h${box.width}`;
  return group(
    [
      rect(box, { fill: theme.paper }),
      rect({ ...box, height: head }, { fill: lit ? theme.litWash : theme.accentWash }),
      rect(box, {
        fill: 'none',
        stroke: lit ? theme.lit : theme.ink,
        'stroke-width': lit ? 2.4 : 1.3,
      }),
      path(rule(head) + rule(head + attributes), { stroke: theme.ink }),
      info.kind !== 'class' &&
        text({ x: centre, y: box.y + 19 }, `«${info.kind}»`, { ...middle, 'font-size': 14 }),
      text({ x: centre, y: box.y + head - 9 }, info.name, {
        ...middle,
        'font-size': 17,
        'font-weight': 'bold',
        'font-style': info.kind === 'abstract' ? 'italic' : undefined,
      }),
      ...info.attributes.flatMap((of, index) => member(head, index, attributeText(of), of)),
      ...info.operations.flatMap((of, index) =>
        member(head + attributes, index, operationText(of), of),
      ),
    ],
    { fill: theme.ink, class: 'class' },
  );
}
