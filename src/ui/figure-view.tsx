import { Maximize, UnfoldVertical, ZoomIn, ZoomOut } from 'lucide-react';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Figure } from '../diagrams/drawing/figure.ts';
import { FONT_FAMILY, FONT_SIZE } from '../diagrams/drawing/font.ts';
import type { Action, Size } from '../diagrams/drawing/shape.ts';
import { isRepeatClick } from './clicks.ts';
import { IconButton } from './icon-button.tsx';
import { Pace } from './motion.ts';
import { useSpace } from './room.ts';
import { ringed, stopBeside } from './stops.ts';
import { Viewport } from './viewport.ts';
import type { Parts } from './viewport.ts';
import './figure-view.css';

interface Props {
  /** A function lays the figure out for the room that it has, and again when that changes. */
  readonly figure: Figure | ((room: Size) => Figure);
  /** When this changes, the view moves to the figure's focus. Usually it is the step. */
  readonly moment?: unknown;
  /** Lets shapes move when it goes up or down by one. */
  readonly step?: number;
  /** `alternate` is set for a click with Shift, or with the other button. */
  readonly onAction?: (action: Action, alternate: boolean) => void;
}

const PANS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-80, 0],
  ArrowRight: [80, 0],
  ArrowUp: [0, -80],
  ArrowDown: [0, 80],
};

const WALKS: Readonly<Record<string, 1 | -1>> = { ArrowDown: 1, ArrowUp: -1 };

/** A figure that fills its parent, drawn by D3, with pan and zoom. */
export function FigureView({ figure: given, moment, step, onAction }: Props): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const overview = useRef<SVGSVGElement>(null);
  const tools = useRef<HTMLDivElement>(null);
  const viewport = useRef<Viewport>(null);
  const followed = useRef<{ moment: unknown; space: unknown }>(null);
  const [pace] = useState(() => new Pace());
  const space = useSpace(svg);
  const [isUnfolded, setUnfolded] = useState(false);
  const fitted = useMemo(
    () => space && (typeof given === 'function' ? given(space.room) : given),
    [given, space],
  );
  const whole = (isUnfolded && fitted?.unfolded) || fitted;
  const [stopKey, setStopKey] = useState<string>();
  const stop = useMemo(
    () => (stopKey === undefined ? undefined : whole?.stops?.().find(({ key }) => key === stopKey)),
    [whole, stopKey],
  );
  const figure = useMemo(() => (whole && stop ? ringed(whole, stop) : whole), [whole, stop]);

  useLayoutEffect(() => {
    const parts = { svg: svg.current, overview: overview.current, tools: tools.current } as Parts;
    const made = (viewport.current = new Viewport(parts));
    return () => made.close();
  }, []);
  useLayoutEffect(() => {
    if (!figure || !space) return;
    const isNew = followed.current?.space !== space || followed.current.moment !== moment;
    followed.current = { moment, space };
    viewport.current?.show(figure, space.size, isNew ? pace.moveTo(step) : undefined);
  }, [figure, moment, step, space, pace]);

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

  const walk = (event: KeyboardEvent): void => {
    const by = event.shiftKey ? undefined : WALKS[event.key];
    if (by && whole?.stops) {
      setStopKey(stopBeside(whole.stops(), stopKey, by)?.key);
      followed.current = null;
    } else if (event.key === 'Enter' && stop) onAction?.(stop.action, event.shiftKey);
    else return;
    event.preventDefault();
  };

  const canUnfold = !!fitted?.unfolded;
  const buttons = useMemo(() => {
    const unfold = (): void => {
      setUnfolded(!isUnfolded);
      followed.current = null;
    };
    return (
      <>
        {canUnfold && (
          <IconButton
            icon={UnfoldVertical}
            label="Show all"
            aria-pressed={isUnfolded}
            onClick={unfold}
          />
        )}
        <IconButton
          icon={ZoomOut}
          label="Zoom out"
          onClick={() => viewport.current?.zoomBy(1 / 1.4)}
        />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => viewport.current?.zoomBy(1.4)} />
        <IconButton icon={Maximize} label="Fit" onClick={() => viewport.current?.fit()} />
      </>
    );
  }, [canUnfold, isUnfolded]);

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
        onKeyDown={walk}
        onBlur={() => setStopKey(undefined)}
      />
      {whole?.stops && (
        <span className="unseen" aria-live="polite">
          {stop?.label}
        </span>
      )}
      <div className="figure-overview" aria-hidden>
        <svg ref={overview} />
      </div>
      <div className="figure-tools" ref={tools}>
        {buttons}
      </div>
    </div>
  );
}
