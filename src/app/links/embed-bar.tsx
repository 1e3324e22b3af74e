import type { ReactNode } from 'react';

/** The way from a course page's frame to the whole page, at the same moment. */
export function EmbedBar({ title }: { title: string }): ReactNode {
  const aim = ({ currentTarget }: { currentTarget: HTMLAnchorElement }): void => {
    currentTarget.href = location.pathname + location.hash;
  };
  return (
    <header className="mode-bar">
      <h1>{title}</h1>
      <span className="spacer" />
      <a
        href={location.pathname}
        target="_blank"
        rel="noreferrer"
        onPointerDown={aim}
        onFocus={aim}
      >
        Open in Chalkstep
      </a>
    </header>
  );
}
