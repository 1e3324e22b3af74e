import type { Game } from '../../../../machines/battle/game.ts';
import type { Roster } from '../../../../machines/battle/roster.ts';
import type { Lab, Vocabulary } from '../../lab.ts';
import { actions } from './actions.ts';
import { fighterChecks } from './fighter-checks.ts';
import { loopChecks } from './loop-checks.ts';
import { record } from './record.ts';

export function vocabularyOf(lab: Lab<Roster, Game>): Vocabulary<Roster, Game> {
  return { steps: [...actions(lab), ...loopChecks(lab), ...fighterChecks(lab)], record };
}
