import { createRoot } from 'react-dom/client';
import './styles/base.css';
import './styles/controls.css';
import './styles/studio.css';
import './styles/inspector.css';
import './styles/side.css';
import './styles/modes.css';
import { LABS_META } from '../labs/own/served-lab.ts';
import { App } from './app.tsx';
import { followAddress } from './links/address.ts';
import { attempt, report } from './notices.tsx';
import { keepForOffline } from './offline.ts';
import { keptRoom } from './presenting/kept-room.ts';

async function start(): Promise<void> {
  const served = document.querySelector<HTMLMetaElement>(`meta[name="${LABS_META}"]`)?.content;
  const faults = served ? await (await import('./own-labs.ts')).loadOwnLabs(served) : [];
  // Opening a run would dismiss the notice, and the address is kept for the next reload.
  if (faults.length > 0) report(faults.join(' '));
  else followAddress();
  const room = keptRoom();
  if (room)
    attempt(async () => (await import('./presenting/present-bar.tsx')).startPresenting(room));
  keepForOffline();
  createRoot(document.getElementById('root') as HTMLElement).render(<App />);
}

void start();
