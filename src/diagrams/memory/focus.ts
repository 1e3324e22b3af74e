import { around, fits } from '../drawing/boxes.ts';
import type { Box, Size } from '../drawing/shape.ts';
import { boxIn } from './card.ts';
import type { Layout } from './layout.ts';
import { MARGIN } from './measures.ts';
import { writtenAt } from './stops.ts';
import { isRunning } from './wiring.ts';

/**
 * The most that fits of the running frame and its latest change, so a step that changes nothing leaves
 * the view where it is. A written cell, or an array with its markers, comes before a variable.
 */
export function focusOf({ cards, memory, marks, width, height }: Layout, room: Size): Box {
  const whole = { x: 0, y: 0, width, height };
  if (fits(whole, room)) return whole;

  const running = cards.filter(isRunning);
  const writes = cards.flatMap((card) =>
    card.pieces.flatMap((piece) =>
      piece.kind === 'slot' ? { card, piece, step: writtenAt(memory, piece) } : [],
    ),
  );
  const latest = Math.max(running[0]?.thing?.born ?? 0, ...writes.map(({ step }) => step));
  const changed = writes.filter(({ step }) => step === latest);
  const boxesOf = (all: typeof writes): Box[] => all.map(({ card, piece }) => boxIn(card, piece));
  const variables = boxesOf(changed.filter(({ card }) => isRunning(card)));
  const cells = boxesOf(changed.filter(({ card }) => !isRunning(card)));
  const marked = cards.filter((card) => {
    const markers = card.ids.flatMap((id) => [...marks.of(id), ...marks.within(id)]);
    const isWritten = changed.some((one) => one.card === card);
    return markers.some(({ step }) => isWritten || step === latest);
  });
  const choices = [
    [...running, ...cells, ...marked],
    [...variables, ...cells, ...marked],
    [...cells, ...marked],
    cells,
    variables,
    running,
  ]
    .filter((boxes) => boxes.length > 0)
    .map((boxes) => around(boxes, MARGIN));
  return choices.find((box) => fits(box, room)) ?? choices.at(-1) ?? whole;
}
