import type { Command } from 'commander';
import { collect } from '../node/repeated-option.ts';
import type { MarkFlags } from './marking.ts';

export function addCommands(program: Command): void {
  program
    .command('mark')
    .description("run every student's work against your scenarios")
    .argument('<SUBMISSIONS_DIR>', 'a file, a folder or a zip for each student')
    .requiredOption('-o, --output <FILE>', 'the marks, as .csv, .json, .md or .tex')
    .option(
      '--features <PATH>',
      'your feature files or their folder (default: the bundled @assignment scenarios)',
      collect,
    )
    .option('--tags <EXPR>', 'only the scenarios that match a tag expression')
    .option('--reports <DIR>', "where each student's report goes (default: beside the marks)")
    .option('--games <N>', "how many of the course's boards a bot plays (default: 100)")
    .option('--java', 'compile and start each submission as Java; it is not sandboxed')
    .option(
      '--command <TEMPLATE>',
      'start each submission with this, in a copy of its folder; it is not sandboxed',
    )
    .option(
      '--timeout <SECONDS>',
      'how long a command has for a shot; it has three times that to start (default: 10)',
    )
    .action(async (folder: string, flags: MarkFlags) =>
      (await import('./marking.ts')).mark(folder, flags),
    );
}
