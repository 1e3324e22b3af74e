import { useLayoutEffect, useState } from 'react';
import type { RefObject } from 'react';
import { flushSync } from 'react-dom';
import { SMALL_FONT_SIZE } from '../diagrams/drawing/font.ts';
import type { Size } from '../diagrams/drawing/shape.ts';

/** The least size at which text can be read, in pixels: at a desk, or from the back of a hall. */
export function leastText(): number {
  return document.documentElement.dataset.mode === 'present' ? 18 : 14;
}

/** An element's size as a scene's `room`, once it has been shown. */
export function useRoom(element: RefObject<Element | null>): Size | undefined {
  const [room, setRoom] = useState<Size>();
  useLayoutEffect(() => {
    const watched = element.current as Element;
    const measure = (): void => {
      const box = watched.getBoundingClientRect();
      const scale = leastText() / SMALL_FONT_SIZE;
      const [width, height] = [Math.floor(box.width / scale), Math.floor(box.height / scale)];
      if (width === 0 || height === 0) return;
      setRoom((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    const [sizes, modes] = [
      new ResizeObserver(() => flushSync(measure)),
      new MutationObserver(measure),
    ];
    sizes.observe(watched);
    modes.observe(document.documentElement, { attributeFilter: ['data-mode'] });
    measure();
    return () => {
      sizes.disconnect();
      modes.disconnect();
    };
  }, [element]);
  return room;
}
