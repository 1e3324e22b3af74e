import type { Command } from 'commander';

/** What `src/labs/LAB/commands.ts` exports, where a lab has commands of its own. */
export interface LabCommands {
  addCommands(program: Command): void;
}
