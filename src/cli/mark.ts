import type { Command } from 'commander';
import { collect } from '../node/repeated-option.ts';
import type { MarkFlags } from './marking/flags.ts';

export function addCommands(program: Command): void {
  program
    .command('mark')
    .description("run every student's work against your scenarios")
    .argument(
      '<SUBMISSIONS>',
      "Canvas's or Moodle's download, zipped or not; or a file, a folder or a zip for each student",
    )
    .option('-o, --output <FILE>', 'the marks, as .csv, .json, .md or .tex (default: marks.csv)')
    .option(
      '--features <PATH>',
      'your feature files or their folder (default: the bundled @assignment scenarios)',
      collect,
    )
    .option('--phrases <FILE>', "what the features' own sentences mean for the students' programs")
    .option('--main <NAME>', 'the file that a program starts in, where it has one of that name')
    .option('--tags <EXPR>', 'only the scenarios that match a tag expression')
    .option('--reports <DIR>', "where each student's report goes (default: beside the marks)")
    .option('--gradebook <FILE>', "Canvas's or Moodle's export, of which a copy is filled in")
    .option('--column <NAME>', "the gradebook's column for these marks")
    .option('--out-of <POINTS>', "full marks in the gradebook (default: its column's own)")
    .option('--isolate', 'confine --java and --command with bubblewrap, as all other programs are')
    .option('--no-isolate', "run the students' programs with your own rights")
    .option('--games <N>', "how many of the course's boards a bot plays (default: 100)")
    .option('--java', 'compile and start each maze solver or bot as Java; see --isolate')
    .option(
      '--command <TEMPLATE>',
      'start each submission with this, in a copy of its folder; see --isolate',
    )
    .option(
      '--timeout <SECONDS>',
      'how long a command has for a shot; it has three times that to start (default: 10)',
    )
    .action(async (folder: string, flags: MarkFlags) =>
      (await import('./marking/marking.ts')).mark(folder, flags),
    );
}
