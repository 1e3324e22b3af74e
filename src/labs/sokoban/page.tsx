import type { Session } from '../../../machines/sokoban/session.ts';
import type { LabPage } from '../../ui/lab-page.ts';
import { STAGE_KEYS } from './page/keys.ts';
import { LevelsTab } from './page/levels-tab.tsx';
import { NetworkScreen } from './page/network-screen.tsx';
import { PaintTab } from './page/paint-tab.tsx';
import { Preview } from './page/preview.tsx';
import { Stage } from './page/stage.tsx';
import type { SokobanInput } from './program.ts';
import './page/screens.css';
import './page/tabs.css';

export const page: LabPage<SokobanInput, Session> = {
  Stage,
  wide: true,
  keepsFile: true,
  keys: STAGE_KEYS,
  tabs: [
    { id: 'levels', title: 'Levels', Panel: LevelsTab },
    { id: 'paint', title: 'Paint', Panel: PaintTab },
  ],
  Preview,
  Screen: NetworkScreen,
};
