import { useLayoutEffect, useRef, useState } from 'react';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { neighbour } from '../../../machines/kit/square.ts';
import type { Direction, Square } from '../../../machines/kit/square.ts';
import type { MazeLayout } from '../../../machines/maze/layout.ts';
import { brushAt, SIGNS } from './painting.ts';

const WAYS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'N',
  ArrowDown: 'S',
  ArrowLeft: 'W',
  ArrowRight: 'E',
};
/** A square's side in pixels. A maze that does not fit at the least scrolls. */
const [LEAST_SIDE, MOST_SIDE] = [14, 48];

interface Props {
  readonly layout: MazeLayout;
  /** The square that the keys are at. */
  readonly at: Square;
  readonly onMove: (square: Square) => void;
  /** `from` is set within a stroke. Without this, a drag scrolls. */
  readonly onPaint: ((square: Square, from?: Square) => void) | undefined;
}

/** The maze's squares, of which only those in sight are drawn. */
export function PaintCanvas({ layout, at, onMove, onPaint }: Props): ReactNode {
  const [rows, cols] = [layout.grid.length, layout.grid[0]?.length ?? 0];
  const box = useRef<HTMLDivElement>(null);
  const last = useRef<Square>(undefined);
  const [sight, setSight] = useState({ left: 0, top: 0, width: 0, height: 0 });
  const look = (): void => {
    if (!box.current) return;
    const { scrollLeft, scrollTop, offsetWidth, offsetHeight } = box.current;
    setSight({ left: scrollLeft, top: scrollTop, width: offsetWidth, height: offsetHeight });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(look);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const fitting = Math.floor(Math.min((sight.width - 1) / cols, (sight.height - 1) / rows));
  const side = Math.max(LEAST_SIDE, Math.min(MOST_SIDE, fitting));
  const span = (from: number, length: number, count: number): number[] => {
    const first = Math.floor(from / side);
    const end = Math.min(count, Math.ceil((from + length) / side));
    return Array.from({ length: end - first }, (_, index) => first + index);
  };

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const way = WAYS[event.key];
    if (!way && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (!way) return onPaint?.(at);
    const [down, across] = neighbour(at, way);
    const [row, col] = [
      Math.max(0, Math.min(rows - 1, down)),
      Math.max(0, Math.min(cols - 1, across)),
    ];
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = event.currentTarget;
    const nearest = (now: number, length: number, index: number): number =>
      Math.min(index * side, Math.max(now, (index + 1) * side - length));
    event.currentTarget.scrollTo(
      nearest(scrollLeft, clientWidth, col),
      nearest(scrollTop, clientHeight, row),
    );
    onMove([row, col]);
  };
  const stroke =
    (square: Square) =>
    (event: PointerEvent<Element>): void => {
      // A finger would otherwise keep its events for the square that it first touched.
      if (event.currentTarget.hasPointerCapture(event.pointerId))
        event.currentTarget.releasePointerCapture(event.pointerId);
      const isDown = event.buttons === 1;
      if (isDown && event.type === 'pointerdown') onMove(square);
      if (isDown) onPaint?.(square, event.type === 'pointerenter' ? last.current : undefined);
      last.current = isDown ? square : undefined;
    };
  return (
    <div
      ref={box}
      className="canvas"
      role="application"
      aria-label="The maze. Arrows move, and Space paints."
      tabIndex={0}
      onKeyDown={onKeyDown}
      onScroll={look}
    >
      <div
        data-paints={!!onPaint}
        style={{ width: cols * side, height: rows * side, fontSize: side * 0.6 }}
      >
        {span(sight.top, sight.height, rows).flatMap((row) =>
          span(sight.left, sight.width, cols).map((col) => (
            <i
              key={`${row},${col}`}
              data-square={`${row},${col}`}
              data-brush={brushAt(layout, [row, col])}
              className={row === at[0] && col === at[1] ? 'at' : undefined}
              style={{ top: row * side, left: col * side, width: side, height: side }}
              onPointerDown={stroke([row, col])}
              onPointerEnter={stroke([row, col])}
            >
              {SIGNS[brushAt(layout, [row, col])]}
            </i>
          )),
        )}
      </div>
    </div>
  );
}
