import type { Box, Size } from '../diagrams/drawing/shape.ts';
import { overlap } from '../diagrams/drawing/survey.ts';

const INSET = 6;

/** The corner of a panel in which something hides the least of `vital`, and then of `others`. */
export function clearestCorner(
  thing: Size,
  panel: Size,
  vital: readonly Box[],
  others: readonly Box[] = [],
): Box {
  const { width, height } = thing;
  const [right, bottom] = [panel.width - width - INSET, panel.height - height - INSET];
  const hidden = (corner: Box, boxes: readonly Box[]): number =>
    boxes.reduce((sum, box) => sum + overlap(corner, box), 0);
  const worse = (one: Box, other: Box): number =>
    hidden(one, vital) - hidden(other, vital) || hidden(one, others) - hidden(other, others);
  return [
    { x: right, y: bottom, width, height },
    { x: INSET, y: bottom, width, height },
    { x: right, y: INSET, width, height },
    { x: INSET, y: INSET, width, height },
  ].reduce((best, corner) => (worse(best, corner) > 0 ? corner : best));
}
