import type { ReactNode } from 'react';
import type { Game } from '../../../machines/dungeon/game.ts';
import type { LabPage, PanelProps } from '../../ui/lab-page.ts';
import { CommandTable } from './command-table.tsx';
import { Console } from './console.tsx';
import { Pack } from './pack.tsx';
import type { WorldText } from './program.ts';
import './dungeon.css';

function Stage({ board, ...panel }: PanelProps<WorldText, Game> & { board: ReactNode }): ReactNode {
  const { moment, timeline } = panel;
  const before = timeline.momentAt(Math.max(0, moment.step - 1)).context;
  return (
    <div className="dungeon">
      <div className="stage">
        <div className="map">{board}</div>
        <Console {...panel} />
        <div className="side">
          <CommandTable game={moment.context} />
          <Pack game={moment.context} before={before} />
        </div>
      </div>
    </div>
  );
}

export const page: LabPage<WorldText, Game> = { Stage, wide: true };
