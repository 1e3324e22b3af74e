import type { ReactNode } from 'react';
import { loadLab } from '../labs/registry.ts';
import { openRun } from '../labs/open-run.ts';
import type { Run } from '../timeline/run.ts';
import { Boundary } from '../ui/boundary.tsx';
import { useStore } from '../ui/store.ts';
import { screenStore } from './address.ts';
import { Header } from './header.tsx';
import { Incoming } from './incoming.tsx';
import { attempt, Notices } from './notices.tsx';
import { showRun } from './opening.ts';
import { sessionStore } from './session.ts';
import { Studio } from './studio/studio.tsx';
import { themeStore } from './theme.ts';

function leaveScreenFor(run: Run): void {
  attempt(async () => {
    await showRun(openRun(await loadLab(run.lab), run), Infinity);
    location.hash = `#/${run.lab}`;
  });
}

export function App(): ReactNode {
  const { session } = useStore(sessionStore);
  const { screen } = useStore(screenStore);
  const { theme } = useStore(themeStore);
  return (
    <>
      <Header shown={screen ? undefined : session?.shown} />
      <Notices />
      <Boundary retryOn={screen ?? session?.shown}>
        {screen?.page.Screen ? (
          <main className="screen">
            <screen.page.Screen path={screen.path} theme={theme} open={leaveScreenFor} />
          </main>
        ) : (
          session && <Studio session={session} />
        )}
      </Boundary>
      {session && !screen && <Incoming shown={session.shown} />}
    </>
  );
}
