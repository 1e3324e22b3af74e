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
  const [top, setTop] = useState(0);
  const [room, setRoom] = useState(300);
  // Reading a size or a scroll position lays the page out, which a step should do only once.
  const isScrolled = useRef(false);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const observer = new ResizeObserver(() => setRoom(element.clientHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (follow === 'first' && !isScrolled.current) return;
    const element = box.current as HTMLDivElement;
    element.scrollTop = follow === 'last' ? element.scrollHeight : 0;
    setTop(element.scrollTop);
  }, [length, follow, room]);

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
      onScroll={({ currentTarget: { scrollTop } }) => {
        isScrolled.current = scrollTop > 0;
        setTop(scrollTop);
      }}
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
