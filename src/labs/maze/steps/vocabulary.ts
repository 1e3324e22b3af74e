import type { MazeLayout } from '../../../../machines/maze/layout.ts';
import type { Lab, Vocabulary } from '../../lab.ts';
import type { MazeContext } from '../program.ts';

import { actions } from './actions.ts';
import { outcomes } from './outcomes.ts';
import { record } from './record.ts';
import { traces } from './traces.ts';

export function vocabularyOf(
  lab: Lab<MazeLayout, MazeContext>,
): Vocabulary<MazeLayout, MazeContext> {
  return { steps: [...actions(lab), ...outcomes(lab), ...traces(lab)], record };
}
