import type { Command } from 'commander';
import { collect } from '../../node/repeated-option.ts';

/** What `test` and `report` run their scenarios on, and with which steps. */
export interface TrialFlags {
  readonly code?: string;
  readonly program?: readonly string[];
  readonly main?: string;
  readonly phrases?: string;
  readonly steps?: readonly string[];
}

export function takeTrialFlags(command: Command): Command {
  return command
    .option('--program <PATH>', 'test this program, and no lab: a file, a folder or a zip', collect)
    .option('--main <NAME>', 'the file that the program starts in')
    .option('--phrases <FILE>', "what the features' own sentences mean for the program")
    .option('--steps <FILE>', 'a module of your own step definitions', collect);
}
