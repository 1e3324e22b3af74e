import { createRoot } from 'react-dom/client';
import { waitFor } from 'xstate';
import { LABS_META } from '../labs/own/served-lab.ts';
import { shareKeys } from '../ui/keys.ts';
import { followAddress } from '../workspace/address/follow-address.ts';
import { followStorage } from '../workspace/storage/follow-storage.ts';
import { App } from './app.tsx';
import { browserHistory } from './browser/history.ts';
import { secret } from './browser/secret.ts';
import { report } from './notices.tsx';
import { keepForOffline } from './offline.ts';
import { noteLeaving, wasPresenting } from './presenting/kept-room.ts';
import { followLook } from './theme.ts';
import { send, workspace, workspaceActor } from './workspace.ts';
import './styles/base.css';
import './styles/controls.css';
import './styles/studio.css';
import './styles/inspector.css';
import './styles/side.css';
import './styles/modes.css';

async function start(): Promise<void> {
  followLook();
  shareKeys();
  followStorage(workspaceActor);
  workspaceActor.start();
  const served = document.querySelector<HTMLMetaElement>(`meta[name="${LABS_META}"]`)?.content;
  const faults = served ? await (await import('./own-labs.ts')).loadOwnLabs(served) : [];
  await waitFor(workspaceActor, (snapshot) => snapshot.matches('ready'));
  if (secret?.hasFiles) await (await import('./served.ts')).followServed(secret.text);
  if (wasPresenting()) send({ type: 'MODE', mode: { name: 'present' } });
  addEventListener('pagehide', followAddress(workspaceActor, browserHistory).flush);
  addEventListener('pagehide', noteLeaving);
  // An address that names a missing lab opens the first screen, and is kept for the next reload.
  if (faults.length > 0) {
    await waitFor(workspaceActor, (snapshot) => snapshot.matches({ ready: { place: 'settled' } }));
    report(faults.join(' '));
  }
  addEventListener('beforeunload', (event) => {
    if (workspace().isStorageFailing) event.preventDefault();
  });
  keepForOffline();
  createRoot(document.getElementById('root') as HTMLElement).render(<App />);
}

void start();
