import { lazy } from 'react';
import type { ReactNode } from 'react';
import { Boundary } from '../ui/boundary.tsx';
import { useStore } from '../ui/store.ts';
import { Header } from './header.tsx';
import { Incoming } from './incoming.tsx';
import { leaveScreenFor, screenStore } from './links/address.ts';
import { EmbedBar } from './links/embed-bar.tsx';
import { modeStore } from './mode.ts';
import { attempt, Notices } from './notices.tsx';
import { sessionStore } from './session.ts';
import { Studio } from './studio/studio.tsx';
import { themeStore } from './theme.ts';

const Home = lazy(async () => ({ default: (await import('./home/home.tsx')).Home }));

export function App(): ReactNode {
  const { screen } = useStore(screenStore);
  const { session: open } = useStore(sessionStore);
  const { theme } = useStore(themeStore);
  const { name, Bar } = useStore(modeStore);
  const session = screen === 'run' ? open : undefined;
  const usualBar =
    name === 'embed' ? (
      <EmbedBar title={session?.shown.lab.title ?? 'Chalkstep'} />
    ) : (
      <Header shown={session?.shown} />
    );
  return (
    <>
      {Bar ? <Bar /> : usualBar}
      <Notices />
      <Boundary retryOn={session?.shown ?? screen}>
        {screen === undefined && <p className="placeholder">Loading…</p>}
        {screen === 'home' && <Home />}
        {session && <Studio session={session} />}
        {typeof screen === 'object' && screen.page.Screen && (
          <main className="screen">
            <screen.page.Screen
              path={screen.path}
              theme={theme}
              open={(run) => attempt(() => leaveScreenFor(run))}
            />
          </main>
        )}
      </Boundary>
      {typeof screen === 'string' && <Incoming shown={session?.shown} />}
    </>
  );
}
