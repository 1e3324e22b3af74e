import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { printScene } from '../../diagrams/view.ts';
import { svgOf } from '../../export/svg.ts';
import type { Lab } from '../../labs/lab.ts';
import { openExample } from '../../labs/runs/open-run.ts';
import { report } from '../notices.tsx';
import { useTheme } from '../theme.ts';

const FRAMES = 40;
const FIRST_FRAME = 10;
const FRAME_MILLISECONDS = 350;
/** Motion that starts by itself ends within five seconds. */
const OPENING_FRAMES = 12;
const MOST_STEPS = 3000;

/** A lab's own board, playing its example: briefly at first, and then while `playing`. */
export function Thumbnail({ lab, playing }: { lab: Lab; playing: boolean }): ReactNode {
  const theme = useTheme();
  const [draw, setDraw] = useState<(frame: number) => string>();
  const [frame, setFrame] = useState(FIRST_FRAME);
  useEffect(() => {
    const prepare = async (): Promise<void> => {
      const { timeline } = openExample(lab, lab.examples[0]);
      timeline.recordTo(MOST_STEPS);
      const painter = await lab.board?.prepare(timeline);
      if (!painter) return;
      setDraw(() => (number: number) => {
        const moment = timeline.momentAt(
          Math.round((timeline.last * (number % (FRAMES + 1))) / FRAMES),
        );
        return svgOf(painter.figure(printScene(timeline, moment, theme)), theme);
      });
    };
    prepare().catch(report);
  }, [lab, theme]);
  useEffect(() => {
    const isOpening = frame < FIRST_FRAME + OPENING_FRAMES;
    if (!draw || !(playing || isOpening) || matchMedia('(prefers-reduced-motion)').matches) return;
    const timer = setTimeout(() => setFrame(frame + 1), FRAME_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [draw, frame, playing]);
  return (
    <div className="thumbnail">
      {draw && <img alt="" src={`data:image/svg+xml,${encodeURIComponent(draw(frame))}`} />}
    </div>
  );
}
