import type { Match } from '../../../../machines/battleship/match.ts';
import type { Lab, Vocabulary } from '../../lab.ts';
import type { Board } from '../program.ts';
import { apiSteps } from './api.ts';
import { botSteps } from './bots.ts';
import { fleetSteps } from './fleet.ts';
import { record } from './record.ts';

export function vocabularyOf(lab: Lab<Board, Match>): Vocabulary<Board, Match> {
  return { steps: [...fleetSteps(lab), ...apiSteps(lab), ...botSteps(lab)], record };
}
