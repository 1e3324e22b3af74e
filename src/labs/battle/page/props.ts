import type { Game } from '../../../../machines/battle/game.ts';
import type { Roster } from '../../../../machines/battle/roster.ts';
import type { PanelProps } from '../../../ui/lab-page.ts';

export type BattleProps = PanelProps<Roster, Game>;
