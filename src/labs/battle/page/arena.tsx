import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import { FigureView } from '../../../ui/figure-view.tsx';
import { boardFigure } from '../board/figure.ts';
import { layOutBoard } from '../board/layout.ts';
import type { Format } from '../board/layout.ts';
import type { BattleProps } from './props.ts';

/** The board, face to face unless it comes out much larger with one party under the other. */
export function Arena({ run, moment, timeline, theme, actions }: BattleProps): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 2, height: 1 });
  useLayoutEffect(() => {
    const element = room.current as HTMLDivElement;
    const observer = new ResizeObserver(() => setSize(element.getBoundingClientRect()));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const [wide, tall] = [layOutBoard(run.input, 'wide'), layOutBoard(run.input, 'tall')];
  const scaleOf = ({ width, height }: typeof size): number =>
    Math.min(size.width / width, size.height / height);
  const format: Format = scaleOf(tall) > scaleOf(wide) * 1.2 ? 'tall' : 'wide';
  const figure = useMemo(
    () => boardFigure({ moment, timeline, theme }, format),
    [moment, timeline, theme, format],
  );
  const ratios = { '--tall': tall.width / tall.height, '--wide': wide.width / wide.height };
  return (
    <div className="battle-arena" ref={room} style={ratios as CSSProperties}>
      <FigureView
        figure={figure}
        moment={moment}
        onAction={(action) => action.type === 'send' && actions.send(action.line)}
      />
    </div>
  );
}
