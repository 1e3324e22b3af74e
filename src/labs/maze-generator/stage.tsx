import { Box, Download, Route } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { Site } from '../../../machines/maze-generator/site.ts';
import { stemOf } from '../../timeline/file-names.ts';
import type { Moment, Timeline } from '../../timeline/timeline.ts';
import { download } from '../../ui/browser-files.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import type { PanelProps } from '../../ui/lab-page.ts';
import { mazeText } from './files/maze-file.ts';
import { findLine } from './find-line.ts';
import { MeshTally, StackList } from './side.tsx';

/** How many steps to look through before the page may draw again. */
const SLICE = 5000;

interface Errand {
  readonly timeline: Timeline<Site>;
  readonly act: (dug: Moment<Site>) => void;
}

/** The board, with the stack beside it and the things to do with the finished maze. */
export function Stage(props: PanelProps<null, Site> & { board: ReactNode }): ReactNode {
  const { run, timeline, moment, actions, board } = props;
  const [isBusy, whenDug] = useDugMaze(timeline, actions.notify);
  const { rows, cols, building } = moment.context;
  const title = `Maze ${rows} by ${cols}, seed ${run.seed}`;
  const skip = (): void => whenDug(({ step }) => actions.seek(step));
  const save = (): void =>
    whenDug(({ context }) => download(`${stemOf(title)}.txt`, mazeText(context)));
  const solve = (): void =>
    whenDug(({ context }) => actions.handOff('maze', title, mazeText(context)));
  return (
    <div className="generator">
      <div className="generator-main">
        {board}
        {building ? (
          <MeshTally site={moment.context} />
        ) : (
          <StackList
            site={moment.context}
            timeline={timeline}
            step={moment.step}
            seek={actions.seek}
          />
        )}
      </div>
      <div className="generator-tools row">
        <IconButton icon={Route} label="Solve this maze" text="always" onClick={solve} />
        <IconButton icon={Download} label="Save the maze" text="roomy" onClick={save} />
        <IconButton icon={Box} label="Go to the mesh" text="roomy" onClick={skip} />
        {isBusy && <span className="hint">Digging…</span>}
      </div>
    </div>
  );
}

/** Does something with the step at which the digging ends, which a large maze takes a while to reach. */
function useDugMaze(
  timeline: Timeline<Site>,
  notify: (message: string) => void,
): [isBusy: boolean, whenDug: (act: Errand['act']) => void] {
  const [errand, setErrand] = useState<Errand>();
  const wanted = errand?.timeline === timeline ? errand : undefined;
  useEffect(() => {
    if (!wanted) return;
    const look = (first: number): void => {
      const step = findLine(wanted.timeline, ['dug'], first, first + SLICE);
      if (step === undefined && wanted.timeline.has(first + SLICE)) {
        timer = setTimeout(look, 0, first + SLICE);
        return;
      }
      setErrand(undefined);
      if (step === undefined) notify('The run stops at its step limit before the maze is dug.');
      else wanted.act(wanted.timeline.momentAt(step));
    };
    let timer = setTimeout(look, 0, 0);
    return () => clearTimeout(timer);
  }, [wanted, notify]);
  return [wanted !== undefined, (act) => setErrand({ timeline, act })];
}
