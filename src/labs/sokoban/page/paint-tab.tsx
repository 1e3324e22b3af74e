import { Download, FilePlus, Minus, Plus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Level } from '../../../../machines/sokoban/classes/level.ts';
import { checked, MAX_ROBOTS } from '../../../../machines/sokoban/read/board.ts';
import { parseLine } from '../../../../machines/sokoban/request.ts';
import type { Session } from '../../../../machines/sokoban/session.ts';
import { download } from '../../../ui/browser-files.ts';
import { IconButton } from '../../../ui/icon-button.tsx';
import type { PanelProps } from '../../../ui/lab-page.ts';
import { messageOf } from '../../../ui/message-of.ts';
import type { SokobanInput } from '../program.ts';
import { PaintCanvas } from './paint-canvas.tsx';
import { BRUSHES, EMPTY_ROOM, painted, widthOf, withColumns, withRows } from './painting.ts';
import type { Board, Brush } from './painting.ts';
import { stemOf } from '../../../timeline/file-names.ts';

const TITLE = 'Painted level';

/** The run's level, to paint. The same presses are played on it whenever it is playable. */
export function PaintTab({
  run,
  timeline,
  moment,
  theme,
  actions,
}: PanelProps<SokobanInput, Session>): ReactNode {
  const [brush, setBrush] = useState<Brush>('Wall');
  /** A board that cannot be played yet, such as one with a new crate and no goal for it. */
  const [draft, setDraft] = useState<{ of: SokobanInput; board: Board; fault: string }>();
  const { board, fault } = draft?.of === run.input ? draft : { board: run.input.board, fault: '' };

  const change = (next: Board, events = timeline.events): void => {
    if (next === board) return;
    try {
      const { robots } = checked(new Level(next));
      const kept = events.filter((line) => parseLine(line, MAX_ROBOTS).player <= robots.length);
      // The very same list tells the page that no press is lost, so it keeps no old future.
      const presses = kept.length === events.length ? events : kept;
      const step = moment.step === timeline.last ? Infinity : moment.step;
      actions.change({ title: TITLE, input: { board: next }, events: presses }, step);
    } catch (error) {
      setDraft({ of: run.input, board: next, fault: messageOf(error) });
    }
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
    <div className="padded sokoban-paint">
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
        <IconButton icon={FilePlus} label="New level" onClick={() => change([...EMPTY_ROOM], [])} />
        <IconButton
          icon={Download}
          label="Save the level"
          onClick={() => download(`${stemOf(run.title)}.xsb`, text)}
        />
      </div>
      <PaintCanvas
        board={board}
        theme={theme}
        onPaint={(squares, isDragged) => {
          if (!isDragged || brush === 'Wall' || brush === 'Floor')
            change(squares.reduce((next, square) => painted(next, square, brush), board));
        }}
      />
      <div className="row">
        {sizer('rows', board.length, withRows)}
        {sizer('columns', widthOf(board), withColumns)}
      </div>
      <p role="status" aria-label="Painting" className={fault ? 'hint error' : 'hint'}>
        {fault ? `The run waits: ${fault}.` : 'The run follows each change, with the same presses.'}
      </p>
    </div>
  );
}
