import { lazy, useEffect } from 'react';
import type { ReactNode } from 'react';
import { loadLab } from '../labs/registry.ts';
import { openRun } from '../labs/runs/open-run.ts';
import type { Run } from '../timeline/run.ts';
import { Boundary } from '../ui/boundary.tsx';
import type { Shown } from '../workspace/run/shown.ts';
import { Header } from './bar/header.tsx';
import { PythonProgress } from './code/python-progress.tsx';
import { Incoming } from './incoming.tsx';
import { EmbedBar } from './links/embed-bar.tsx';
import { attempt, Notices } from './notices.tsx';
import { showRun } from './opening.ts';
import { Studio } from './studio/studio.tsx';
import { useTheme } from './theme.ts';
import { useWorkspace } from './workspace.ts';

const Home = lazy(async () => ({ default: (await import('./home/home.tsx')).Home }));
const PresentBar = lazy(async () => ({
  default: (await import('./presenting/present-bar.tsx')).PresentBar,
}));
const FollowBar = lazy(async () => ({
  default: (await import('./presenting/follow-bar.tsx')).FollowBar,
}));

function TopBar({ shown }: { shown: Shown | undefined }): ReactNode {
  const mode = useWorkspace((workspace) => workspace.mode);
  switch (mode.name) {
    case 'study':
      return <Header shown={shown} />;
    case 'embed':
      return <EmbedBar title={shown?.lab.title ?? 'Chalkstep'} />;
    case 'present':
      return <PresentBar />;
    case 'follow':
      return <FollowBar key={mode.code} code={mode.code} />;
  }
}

function keepPlayed(run: Run): void {
  attempt(async () =>
    showRun(openRun(await loadLab(run.lab), run), { step: Infinity, isOwn: true }),
  );
}

export function App(): ReactNode {
  const screen = useWorkspace((workspace) => workspace.screen);
  const session = useWorkspace((workspace) => (screen === 'run' ? workspace.session : undefined));
  const theme = useTheme();
  const shown = session?.shown;
  const title = shown ? `${shown.run.title} · ${shown.lab.title} · Chalkstep` : 'Chalkstep';
  useEffect(() => void (document.title = title), [title]);
  return (
    <>
      <Boundary retryOn={screen}>
        <TopBar shown={shown} />
      </Boundary>
      <Notices />
      <PythonProgress />
      <Boundary retryOn={shown ?? screen}>
        {screen === undefined && <p className="placeholder">Loading…</p>}
        {screen === 'home' && <Home />}
        {session && <Studio session={session} />}
        {typeof screen === 'object' && screen.page.Screen && (
          <main className="screen">
            <screen.page.Screen path={screen.path} theme={theme} open={keepPlayed} />
          </main>
        )}
      </Boundary>
      {typeof screen === 'string' && <Incoming shown={shown} />}
    </>
  );
}
