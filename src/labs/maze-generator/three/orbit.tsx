import { Maximize, PanelTop, Rotate3d, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Site } from '../../../../machines/maze-generator/site.ts';
import { IconButton } from '../../../ui/icon-button.tsx';
import { describeSite } from '../board.ts';
import { extentShown } from './extent.ts';
import { Viewer } from './viewer.ts';

const TURNS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [0.2, 0],
  ArrowRight: [-0.2, 0],
  ArrowUp: [0, 0.15],
  ArrowDown: [0, -0.15],
};

export function Orbit({ site }: { site: Site }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewer = useRef<Viewer>(null);
  const [turning, setTurning] = useState(
    () => !matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  const [roofed, setRoofed] = useState(false);

  useEffect(() => {
    const made = new Viewer(canvas.current as HTMLCanvasElement, () => setTurning(false));
    viewer.current = made;
    return () => made.close();
  }, []);
  useEffect(() => viewer.current?.show(site, roofed), [site, roofed]);
  useEffect(() => viewer.current?.keepTurning(turning), [turning]);

  const turn = (event: KeyboardEvent): void => {
    const angles = event.shiftKey ? TURNS[event.key] : undefined;
    if (!angles) return;
    event.preventDefault();
    setTurning(false);
    viewer.current?.turnBy(...angles);
  };
  const { top, left, bottom, right } = extentShown(site);
  const isWhole = bottom - top === site.rows && right - left === site.cols;
  return (
    <>
      <div className="generator-3d">
        <canvas
          ref={canvas}
          role="img"
          aria-label={`The maze in 3D. ${describeSite(site)}`}
          tabIndex={0}
          onKeyDown={turn}
        />
      </div>
      <div className="generator-tools row">
        <IconButton
          icon={Rotate3d}
          label="Orbit"
          text="always"
          aria-pressed={turning}
          onClick={() => setTurning(!turning)}
        />
        <IconButton
          icon={PanelTop}
          label="Ceiling"
          text="always"
          aria-pressed={roofed}
          onClick={() => setRoofed(!roofed)}
        />
        <span className="hint spacer">
          {isWhole ? (
            <span className="roomy">Drag, or Shift + arrows, to turn it.</span>
          ) : (
            `Rows ${top}–${bottom - 1}, columns ${left}–${right - 1}`
          )}
        </span>
        <IconButton
          icon={ZoomOut}
          label="Move away"
          onClick={() => viewer.current?.zoomBy(1 / 1.3)}
        />
        <IconButton icon={ZoomIn} label="Move closer" onClick={() => viewer.current?.zoomBy(1.3)} />
        <IconButton
          icon={Maximize}
          label="Reset the view"
          onClick={() => viewer.current?.reset()}
        />
      </div>
    </>
  );
}
