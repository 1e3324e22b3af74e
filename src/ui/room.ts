import { useLayoutEffect, useState } from 'react';
import type { RefObject } from 'react';
import { flushSync } from 'react-dom';
import { SMALL_FONT_SIZE } from '../diagrams/drawing/font.ts';
import type { Size } from '../diagrams/drawing/shape.ts';

/** The least size at which text can be read, in pixels: at a desk, or from the back of a hall. */
export function leastText(): number {
  return document.documentElement.dataset.mode === 'present' ? 18 : 14;
}

export interface Space {
  /** In pixels. */
  readonly size: Size;
  /** As a scene's `room`. */
  readonly room: Size;
}

/** The space in an element, once it has been shown. */
export function useSpace(element: RefObject<Element | null>): Space | undefined {
  const [space, setSpace] = useState<Space>();
  useLayoutEffect(() => {
    const watched = element.current as Element;
    const measure = (): void => {
      const { width, height } = watched.getBoundingClientRect();
      if (width === 0 || height === 0) return;
      const scale = leastText() / SMALL_FONT_SIZE;
      const room = { width: Math.floor(width / scale), height: Math.floor(height / scale) };
      const measured = { size: { width, height }, room };
      setSpace((old) => (JSON.stringify(old) === JSON.stringify(measured) ? old : measured));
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
  return space;
}
