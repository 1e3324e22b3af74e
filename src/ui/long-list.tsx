import { useLayoutEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import './long-list.css';

interface Props {
  readonly label: string;
  readonly length: number;
  /** The end to scroll to whenever the length changes. */
  readonly follow: 'first' | 'last';
  readonly row: (index: number) => ReactNode;
}

const ROW_HEIGHT = 26;
/** Browsers cap an element's height, so a longer list scrolls more than a pixel for a pixel. */
const MOST_HEIGHT = 8_000_000;

/** A list that draws only the rows in sight. */
export function LongList({ label, length, follow, row }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [{ top, room }, setView] = useState({ top: 0, room: 300 });
  const measure = (): void => {
    if (box.current) setView({ top: box.current.scrollTop, room: box.current.clientHeight });
  };
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const settle = (): void => {
      element.scrollTop = follow === 'last' ? element.scrollHeight : 0;
      measure();
    };
    const observer = new ResizeObserver(settle);
    observer.observe(element);
    settle();
    return () => observer.disconnect();
  }, [length, follow]);

  const whole = length * ROW_HEIGHT;
  const height = Math.min(whole, MOST_HEIGHT);
  const scrolled = Math.min(top, Math.max(0, height - room));
  const offset = height > room ? (scrolled * (whole - room)) / (height - room) : 0;
  const first = Math.floor(offset / ROW_HEIGHT);
  const count = Math.max(0, Math.min(length - first, Math.ceil(room / ROW_HEIGHT) + 1));
  return (
    <div
      className="long-list"
      ref={box}
      onScroll={measure}
      tabIndex={0}
      role="group"
      aria-label={label}
    >
      <ol style={{ height }}>
        {Array.from({ length: count }, (_, index) => (
          <li
            key={index}
            style={{ top: scrolled - offset + (first + index) * ROW_HEIGHT, height: ROW_HEIGHT }}
          >
            {row(first + index)}
          </li>
        ))}
      </ol>
    </div>
  );
}
