import { useRef, useState } from 'react';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { neighbour, squareName } from '../../../machines/kit/square.ts';
import type { Direction, Square } from '../../../machines/kit/square.ts';
import type { MazeLayout } from '../../../machines/maze/layout.ts';
import { download } from '../../ui/browser-files.ts';
import type { PanelProps } from '../../ui/lab-page.ts';
import { messageOf } from '../../ui/message-of.ts';
import { drawnMaze } from './drawing.ts';
import { brushAt, lineOf, painted } from './painting.ts';
import type { Brush } from './painting.ts';
import type { MazeContext } from './program.ts';
import './paint-tab.css';

const SIGNS: Readonly<Record<Brush, string>> = { wall: '', floor: '', start: '▶', end: '★' };
const WAYS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'N',
  ArrowDown: 'S',
  ArrowLeft: 'W',
  ArrowRight: 'E',
};
/** The side of the part of a large maze that is in view. */
const WINDOW = 31;
const PAINTED = 'Painted maze';
const MOST_UNDONE = 100;

/** Paint the maze, and the run follows at once. */
export function PaintTab({
  run,
  moment,
  timeline,
  actions,
}: PanelProps<MazeLayout, MazeContext>): ReactNode {
  const layout = run.input;
  const [rows, cols] = [layout.grid.length, layout.grid[0]?.length ?? 0];
  const [brush, setBrush] = useState<Brush>('wall');
  const [at, setAt] = useState<Square>(layout.start);
  const [hint, setHint] = useState('');
  const span = (middle: number, size: number): number[] => {
    const first = Math.max(0, Math.min(size - WINDOW, middle - (middle % 10) - 10));
    return Array.from({ length: Math.min(size, WINDOW) }, (_, index) => first + index);
  };
  const [undoable, setUndoable] = useState<readonly MazeLayout[]>([]);
  // Another maze has been opened, and what was painted before it is not its past.
  if (run.title !== PAINTED && undoable.some((one) => one !== layout)) setUndoable([]);
  const last = useRef<Square>(undefined);
  const follow = (input: MazeLayout): void =>
    actions.change(
      { input, title: PAINTED },
      moment.step === 0 || moment.step === timeline.last ? Infinity : moment.step,
    );
  const undo = (): void => {
    const before = undoable.at(-1);
    if (before) follow(before);
    setUndoable(undoable.slice(0, -1));
  };
  /** `from` is set within a stroke, which is undone as one. */
  const paint = (square: Square, from?: Square): void => {
    try {
      if (!from)
        setUndoable([...undoable.slice(-MOST_UNDONE).filter((one) => one !== layout), layout]);
      const input = lineOf(from ?? square, square).reduce(
        (now, one) => painted(now, one, brush),
        layout,
      );
      if (input !== layout) follow(input);
      setHint('');
    } catch (error) {
      setHint(messageOf(error));
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'z' && (event.ctrlKey || event.metaKey)) return undo();
    const way = WAYS[event.key];
    if (!way && event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (!way) return paint(at);
    const [row, col] = neighbour(at, way);
    setAt([Math.max(0, Math.min(rows - 1, row)), Math.max(0, Math.min(cols - 1, col))]);
  };
  const stroke =
    (square: Square) =>
    (event: PointerEvent<Element>): void => {
      // A finger would otherwise keep its events for the square that it first touched.
      if (event.currentTarget.hasPointerCapture(event.pointerId))
        event.currentTarget.releasePointerCapture(event.pointerId);
      if (event.buttons === 1)
        paint(square, event.type === 'pointerenter' ? last.current : undefined);
      last.current = event.buttons === 1 ? square : undefined;
    };
  return (
    <div className="maze-paint">
      <div className="row" role="group" aria-label="Brush">
        {(Object.keys(SIGNS) as Brush[]).map((one) => (
          <button
            key={one}
            type="button"
            aria-label={`Paint ${one}`}
            aria-pressed={brush === one}
            onClick={() => setBrush(one)}
          >
            <i data-brush={one}>{SIGNS[one]}</i> {one}
          </button>
        ))}
        <button type="button" disabled={undoable.length === 0} onClick={undo}>
          Undo
        </button>
        <button
          type="button"
          onClick={() => download('maze.txt', `${drawnMaze(moment.context, false).join('\n')}\n`)}
        >
          Save maze
        </button>
      </div>
      <div className="canvas">
        <div
          role="application"
          aria-label="The maze. Arrows move, and Space paints."
          tabIndex={0}
          onKeyDown={onKeyDown}
          style={{ '--rows': Math.min(rows, WINDOW), '--cols': Math.min(cols, WINDOW) } as object}
        >
          {span(at[0], rows).flatMap((row) =>
            span(at[1], cols).map((col) => (
              <i
                key={`${row},${col}`}
                data-square={`${row},${col}`}
                data-brush={brushAt(layout, [row, col])}
                className={row === at[0] && col === at[1] ? 'at' : undefined}
                onPointerDown={stroke([row, col])}
                onPointerEnter={stroke([row, col])}
              >
                {SIGNS[brushAt(layout, [row, col])]}
              </i>
            )),
          )}
        </div>
      </div>
      <p className="hint" aria-live="polite">
        {hint ||
          `Drag to paint, or use the arrows and Space. ${squareName(at)}: ${brushAt(layout, at)}.`}
      </p>
    </div>
  );
}
