import { Download, FilePlus, Move } from 'lucide-react';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { squareName } from '../../../machines/kit/square.ts';
import type { Square } from '../../../machines/kit/square.ts';
import { parseWholeNumber } from '../../../machines/kit/whole-number.ts';
import { MAX_SIDE } from '../../../machines/maze/layout.ts';
import type { MazeLayout } from '../../../machines/maze/layout.ts';
import { stemOf } from '../../timeline/file-names.ts';
import { download } from '../../ui/browser-files.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import type { PanelProps } from '../../ui/lab-page.ts';
import { messageOf } from '../../ui/message-of.ts';
import { OptionField } from '../../ui/option-field.tsx';
import { UndoButton, undoOnKey } from '../../ui/undo.tsx';
import { drawnMaze } from './drawing.ts';
import { PaintCanvas } from './paint-canvas.tsx';
import { brushAt, lineOf, painted, SIGNS } from './painting.ts';
import type { Brush } from './painting.ts';
import type { MazeContext } from './program.ts';
import { emptyMaze, LEAST_SIDE, resized } from './resizing.ts';
import './paint-tab.css';

const TITLE = 'Painted maze';

/** Paint the maze, and the run follows at once. */
export function PaintTab(props: PanelProps<MazeLayout, MazeContext>): ReactNode {
  const { run, moment, timeline, actions } = props;
  const layout = run.input;
  const [rows, cols] = [layout.grid.length, layout.grid[0]?.length ?? 0];
  /** With no brush, a finger scrolls. */
  const [brush, setBrush] = useState<Brush | undefined>('wall');
  const [chosen, setChosen] = useState<Square>(layout.start);
  const at: Square = [Math.min(chosen[0], rows - 1), Math.min(chosen[1], cols - 1)];
  const [fault, setFault] = useState<{ of: MazeLayout; text: string }>();
  const strokeHasPainted = useRef(false);

  const change = (make: () => MazeLayout, joinsLast = false): void => {
    try {
      const input = make();
      setFault(undefined);
      if (input === layout) return;
      const step = moment.step === 0 || moment.step === timeline.last ? Infinity : moment.step;
      actions.edit({ title: TITLE, input, joinsLast }, step);
      strokeHasPainted.current = true;
    } catch (error) {
      setFault({ of: layout, text: messageOf(error) });
    }
  };
  const paint = (square: Square, from?: Square): void => {
    if (!from) strokeHasPainted.current = false;
    const dab = (now: MazeLayout, one: Square): MazeLayout => painted(now, one, brush as Brush);
    change(() => lineOf(from ?? square, square).reduce(dab, layout), strokeHasPainted.current);
  };
  const [height, width] = [Math.max(rows, LEAST_SIDE), Math.max(cols, LEAST_SIDE)];
  const sizer = (label: string, count: number, to: (count: number) => MazeLayout): ReactNode => (
    <OptionField
      option={{ label, value: 'N', help: `${LEAST_SIDE} to ${MAX_SIDE}` }}
      value={String(count)}
      onChange={(text) => change(() => to(parseWholeNumber(text, label, LEAST_SIDE, MAX_SIDE)))}
    />
  );
  const save = (): void =>
    download(`${stemOf(run.title)}.txt`, `${drawnMaze(moment.context, false).join('\n')}\n`);
  return (
    <div className="maze-paint" onKeyDown={undoOnKey(props)}>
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
        <IconButton
          icon={Move}
          label="Scroll with a finger"
          className="for-touch"
          aria-pressed={!brush}
          onClick={() => setBrush(undefined)}
        />
        <UndoButton {...props} />
      </div>
      <div className="row">
        <IconButton
          icon={FilePlus}
          label="New maze"
          text="always"
          onClick={() => actions.open({ title: TITLE, input: emptyMaze(height, width) }, true)}
        />
        {sizer('Rows', rows, (count) => resized(layout, count, width))}
        {sizer('Columns', cols, (count) => resized(layout, height, count))}
        <IconButton icon={Download} label="Save maze" text="always" onClick={save} />
      </div>
      <PaintCanvas layout={layout} at={at} onMove={setChosen} onPaint={brush && paint} />
      <p className="hint" aria-live="polite">
        {fault?.of === layout
          ? fault.text
          : `Drag to paint, or use the arrows and Space. ${squareName(at)}: ${brushAt(layout, at)}.`}
      </p>
    </div>
  );
}
