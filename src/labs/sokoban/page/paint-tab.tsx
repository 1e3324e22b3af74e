import { Download, FilePlus, Minus, Plus } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import type { Square } from '../../../../machines/kit/square.ts';
import { Level } from '../../../../machines/sokoban/classes/level.ts';
import { parseLine } from '../../../../machines/sokoban/request.ts';
import type { Session } from '../../../../machines/sokoban/session.ts';
import { stemOf } from '../../../timeline/file-names.ts';
import { download } from '../../../ui/browser-files.ts';
import { IconButton } from '../../../ui/icon-button.tsx';
import type { PanelProps } from '../../../ui/lab-page.ts';
import { messageOf } from '../../../ui/message-of.ts';
import { UndoButton, undoOnKey } from '../../../ui/undo.tsx';
import type { SokobanInput } from '../program.ts';
import { checked, MAX_ROBOTS } from '../read/board.ts';
import { PaintCanvas } from './paint-canvas.tsx';
import { BRUSHES, EMPTY_ROOM, painted, widthOf, withColumns, withRows } from './painting.ts';
import type { Board, Brush } from './painting.ts';

const TITLE = 'Painted level';

/** A board that cannot be played yet, such as one with a new crate and no goal for it. */
const unplayable = z.object({ board: z.array(z.string()), fault: z.string() });

/** The run's level, to paint. The same presses are played on it whenever it is playable. */
export function PaintTab(props: PanelProps<SokobanInput, Session>): ReactNode {
  const { run, timeline, moment, theme, actions, played, draft } = props;
  const [brush, setBrush] = useState<Brush>('Wall');
  const strokeHasPainted = useRef(false);
  const { board, fault } = useMemo(
    () => unplayable.safeParse(draft).data ?? { board: run.input.board, fault: '' },
    [draft, run.input],
  );

  const change = (next: Board, joinsLast = false): void => {
    if (next === board) return;
    strokeHasPainted.current = true;
    try {
      const { robots } = checked(new Level(next));
      const events = played().filter((line) => parseLine(line, MAX_ROBOTS).player <= robots.length);
      const step = moment.step === timeline.last ? Infinity : moment.step;
      actions.edit({ title: TITLE, input: { board: next }, events, joinsLast }, step);
    } catch (error) {
      actions.edit({ title: TITLE, draft: { board: next, fault: messageOf(error) }, joinsLast });
    }
  };
  const paint = (squares: readonly Square[], isDragged: boolean): void => {
    if (!isDragged) strokeHasPainted.current = false;
    else if (brush !== 'Wall' && brush !== 'Floor') return;
    const next = squares.reduce((now, square) => painted(now, square, brush), board);
    change(next, strokeHasPainted.current);
  };
  const sizer = (name: string, count: number, resized: typeof withRows): ReactNode => (
    <span className="field">
      <IconButton icon={Minus} label={`Fewer ${name}`} onClick={() => change(resized(board, -1))} />
      <span>
        {count} {name}
      </span>
      <IconButton icon={Plus} label={`More ${name}`} onClick={() => change(resized(board, 1))} />
    </span>
  );
  const text = `${board.map((row) => row.trimEnd() || '-').join('\n')}\n`;
  return (
    <div className="padded sokoban-paint" onKeyDown={undoOnKey(props)}>
      <div className="row">
        <div className="toggles" role="group" aria-label="Brush">
          {(Object.keys(BRUSHES) as Brush[]).map((one) => (
            <button
              key={one}
              type="button"
              aria-pressed={one === brush}
              onClick={() => setBrush(one)}
            >
              {one}
            </button>
          ))}
        </div>
        <span className="spacer" />
        <IconButton
          icon={FilePlus}
          label="New level"
          onClick={() => actions.open({ title: TITLE, input: { board: EMPTY_ROOM } }, true)}
        />
        <IconButton
          icon={Download}
          label="Save the level"
          onClick={() => download(`${stemOf(run.title)}.xsb`, text)}
        />
      </div>
      <PaintCanvas board={board} theme={theme} onPaint={paint} />
      <div className="row">
        {sizer('rows', board.length, withRows)}
        {sizer('columns', widthOf(board), withColumns)}
        <span className="spacer" />
        <UndoButton {...props} label="Undo painting" />
      </div>
      <p role="status" aria-label="Painting" className={fault ? 'hint error' : 'hint'}>
        {fault ? `The run waits: ${fault}.` : 'The run follows each change, with the same presses.'}
      </p>
    </div>
  );
}
