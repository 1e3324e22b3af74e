import { createRoot } from 'react-dom/client';
import './styles/base.css';
import './styles/controls.css';
import './styles/studio.css';
import './styles/inspector.css';
import './styles/side.css';
import './styles/modes.css';
import { App } from './app.tsx';
import { followAddress } from './links/address.ts';
import { keepForOffline } from './offline.ts';
import { resumeRoom } from './presenting/kept-room.ts';

followAddress();
resumeRoom();
keepForOffline();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
