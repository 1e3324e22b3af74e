import { Maximize, UnfoldVertical, ZoomIn, ZoomOut } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Figure } from '../diagrams/drawing/figure.ts';
import { FONT_FAMILY, FONT_SIZE } from '../diagrams/drawing/font.ts';
import type { Action, Size } from '../diagrams/drawing/shape.ts';
import { isRepeatClick } from './clicks.ts';
import { IconButton } from './icon-button.tsx';
import { useRoom } from './room.ts';
import { Viewport } from './viewport.ts';
import './figure-view.css';

interface Props {
  /** A function lays the figure out for the room that it has, and again when that changes. */
  readonly figure: Figure | ((room: Size) => Figure);
  /** When this changes, the view moves to the figure's focus. Usually it is the step. */
  readonly moment?: unknown;
  /** `alternate` is set for a click with Shift, or with the other button. */
  readonly onAction?: (action: Action, alternate: boolean) => void;
}

const PANS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-80, 0],
  ArrowRight: [80, 0],
  ArrowUp: [0, -80],
  ArrowDown: [0, 80],
};

/** A figure that fills its parent, drawn by D3, with pan and zoom. */
export function FigureView({ figure: given, moment, onAction }: Props): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const viewport = useRef<Viewport>(null);
  const followed = useRef<unknown>(Symbol());
  const room = useRoom(svg);
  const [isUnfolded, setUnfolded] = useState(false);
  const fitted = useMemo(
    () => room && (typeof given === 'function' ? given(room) : given),
    [given, room],
  );
  const figure = (isUnfolded && fitted?.unfolded) || fitted;

  useLayoutEffect(() => {
    const made = (viewport.current = new Viewport(svg.current as SVGSVGElement));
    return () => made.close();
  }, []);
  useLayoutEffect(() => {
    if (!figure) return;
    viewport.current?.show(figure, moment !== followed.current);
    followed.current = moment;
  }, [figure, moment, room]);

  const act = (event: MouseEvent, alternate: boolean): void => {
    const action = viewport.current?.actionAt(event);
    if (!action || !onAction) return;
    event.preventDefault();
    onAction(action, alternate);
  };
  const pan = (event: KeyboardEvent): void => {
    const move = event.shiftKey ? PANS[event.key] : undefined;
    if (!move) return;
    event.preventDefault();
    viewport.current?.panBy(...move);
  };

  return (
    <div className="figure" onKeyDown={pan}>
      <svg
        ref={svg}
        role="img"
        aria-label={figure && `${figure.title}. ${figure.description}`}
        tabIndex={0}
        fontFamily={FONT_FAMILY}
        fontSize={FONT_SIZE}
        onClick={(event) => isRepeatClick(event) || act(event.nativeEvent, event.shiftKey)}
        onContextMenu={(event) => act(event.nativeEvent, true)}
      />
      <div className="figure-tools">
        {fitted?.unfolded && (
          <IconButton
            icon={UnfoldVertical}
            label="Show all"
            text="always"
            aria-pressed={isUnfolded}
            onClick={() => {
              setUnfolded(!isUnfolded);
              followed.current = Symbol();
            }}
          />
        )}
        <IconButton
          icon={ZoomOut}
          label="Zoom out"
          onClick={() => viewport.current?.zoomBy(1 / 1.4)}
        />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => viewport.current?.zoomBy(1.4)} />
        <IconButton icon={Maximize} label="Fit" onClick={() => viewport.current?.fit()} />
      </div>
    </div>
  );
}
