import { createRoot } from 'react-dom/client';
import './styles/base.css';
import './styles/controls.css';
import './styles/studio.css';
import './styles/inspector.css';
import './styles/side.css';
import { App } from './app.tsx';
import { followAddress } from './address.ts';

followAddress();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
