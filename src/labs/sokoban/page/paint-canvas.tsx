import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { sameSquare, squareName } from '../../../../machines/kit/square.ts';
import type { Square } from '../../../../machines/kit/square.ts';
import { Level } from '../../../../machines/sokoban/classes/level.ts';
import { newReplica } from '../../../../machines/sokoban/replica.ts';
import { isWay, towards } from '../../../../machines/sokoban/request.ts';
import { FONT_FAMILY } from '../../../diagrams/drawing/font.ts';
import type { Theme } from '../../../diagrams/drawing/theme.ts';
import { joinShapes } from '../../../ui/join-shapes.ts';
import { replicaFigure } from '../replica-figure.ts';
import { nameAt, strokeTo } from './painting.ts';
import type { Board } from './painting.ts';

/** Below this scale a square is too small to hit, and the canvas scrolls instead. */
const LEAST_SCALE = 0.45;

interface Props {
  readonly board: Board;
  readonly theme: Theme;
  /** `isDragged` is set for the squares after the first of a stroke. */
  readonly onPaint: (squares: readonly Square[], isDragged: boolean) => void;
}

export function PaintCanvas({ board, theme, onPaint }: Props): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const isStroking = useRef(false);
  const [cursor, setCursor] = useState<Square>([1, 1]);
  const level = useMemo(() => new Level(board), [board]);
  const replica = { ...newReplica(level), present: level.robots.map((_, index) => index + 1) };
  const isOnBoard = ([row, col]: Square): boolean =>
    row >= 0 && col >= 0 && row < level.rows && col < level.cols;
  const at: Square = isOnBoard(cursor) ? cursor : [0, 0];
  const figure = replicaFigure(replica, theme, at);
  const { width, height } = figure;
  useLayoutEffect(() => {
    if (svg.current) joinShapes(svg.current, figure.draw({ x: 0, y: 0, width, height }).shapes);
  });

  const point = (event: PointerEvent<SVGSVGElement>, isDragged: boolean): void => {
    const toFigure = event.currentTarget.getScreenCTM()?.inverse();
    const action = figure.actionAt?.(
      new DOMPoint(event.clientX, event.clientY).matrixTransform(toFigure),
    );
    if (!isDragged) isStroking.current = action?.type === 'square';
    if (event.buttons !== 1) isStroking.current = false;
    if (!isStroking.current || action?.type !== 'square') return;
    if (isDragged && sameSquare(action.square, at)) return;
    setCursor(action.square);
    onPaint(isDragged ? strokeTo(at, action.square) : [action.square], isDragged);
  };
  const type = (event: KeyboardEvent): void => {
    const way = event.key.replace('Arrow', '').toLowerCase();
    if (event.key === ' ' || event.key === 'Enter') onPaint([at], false);
    else if (!isWay(way)) return;
    else if (isOnBoard(towards(at, way))) setCursor(towards(at, way));
    event.preventDefault();
  };
  return (
    <div className="sokoban-canvas">
      <svg
        ref={svg}
        role="application"
        aria-label="The level. The arrows choose a square, and Space paints it."
        tabIndex={0}
        viewBox={`0 0 ${width} ${height}`}
        fontFamily={FONT_FAMILY}
        style={{ minWidth: width * LEAST_SCALE, minHeight: height * LEAST_SCALE }}
        onPointerDown={(event) => point(event, false)}
        onPointerMove={(event) => point(event, true)}
        onKeyDown={type}
      />
      <p className="unseen" aria-live="polite">
        {squareName(at)}: {nameAt(board, at)}
      </p>
    </div>
  );
}
