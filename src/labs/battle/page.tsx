import type { Game } from '../../../machines/battle/game.ts';
import type { Roster } from '../../../machines/battle/roster.ts';
import type { LabPage } from '../../ui/lab-page.ts';
import { Console } from './page/console.tsx';
import { BATTLE_KEYS } from './page/keys.ts';
import { Stage } from './page/stage.tsx';
import './page/battle.css';

export const page: LabPage<Roster, Game> = {
  Stage,
  wide: true,
  keys: BATTLE_KEYS,
  tabs: [{ id: 'console', title: 'Console', Panel: Console }],
};
