import type { Box, Point } from '../drawing/shape.ts';
import { linesIn, nameWidth, sizeOf, widthOf } from './measures.ts';
import type { ChartState } from './model.ts';

type Routes = readonly (readonly Point[])[];

/**
 * The left edges of a state's name and of its lines, off the arrows that pass through its head to
 * its children. Either is undefined where the arrows leave it no room.
 */
export function headOf(state: ChartState, box: Box, routes: Routes): (number | undefined)[] {
  const middle = box.y + sizeOf(state).height / 2;
  const crossings =
    state.children.length > 0 ? routes.flatMap((points) => crossingsOf(points, middle)) : [];
  const nearest = (wanted: number, room: number): number | undefined => {
    const isClear = (left: number): boolean =>
      left >= box.x + 4 &&
      left + room <= box.x + box.width - 4 &&
      crossings.every((x) => x < left - 4 || x > left + room + 4);
    const distance = (left: number): number => Math.abs(left - wanted);
    return [wanted, ...crossings.flatMap((x) => [x + 6, x - 6 - room])]
      .filter(isClear)
      .sort((one, other) => distance(one) - distance(other))[0];
  };
  const name = nameWidth(state.name);
  return [
    nearest(box.x + (box.width - name) / 2, name),
    nearest(box.x + 7, widthOf(linesIn(state))),
  ];
}

/** Where an arrow passes a height. */
export function crossingsOf(points: readonly Point[], height: number): number[] {
  const isAbove = ({ y }: Point): boolean => y < height;
  return points
    .filter((point, index) => isAbove(point) !== isAbove(points[index + 1] ?? point))
    .map(({ x }) => x);
}
