import type { Match } from '../../../machines/battleship/match.ts';
import type { LabPage } from '../../ui/lab-page.ts';
import type { Board } from './program.ts';
import { Stage } from './stage.tsx';
import { TournamentPanel } from './tournament/panel.tsx';
import './page.css';

export const page: LabPage<Board, Match> = {
  Stage,
  tabs: [{ id: 'tournament', title: 'Tournament', Panel: TournamentPanel }],
};
