import { Option } from 'commander';
import type { Command } from 'commander';
import { collect } from '../../node/repeated-option.ts';
import type { Flags } from './tournament/command.ts';

export function addCommands(program: Command): void {
  program
    .command('tournament')
    .description('play Battleship bots on the same boards, and mark them')
    .option(
      '--bot <NAME_OR_FILE>',
      'random, hunt, parity, density, fast, best, or a .js or .ts file; repeat it for more (default: all)',
      collect,
    )
    .option(
      '--bot-command <COMMAND>',
      'a program that speaks the bot protocol; it runs with your rights',
      collect,
    )
    .option('--timeout <SECONDS>', 'how long such a program has for a shot (default: 10)')
    .option('--games <N>', 'the games for each bot (default: 10,000)')
    .option('--seed <N>', 'the seed of the boards and of the bots (default: 1)')
    .option('--boards <SET>', "seeded, or classic for the course's own (default: seeded)")
    .option('--workers <N>', 'how many threads play (default: one for each core)')
    .option(
      '--json',
      'print { bots: [{ name, games, mean, standardError, min, max, milliseconds }] }',
    )
    .option(
      '-o, --output <FILE>',
      "save each game's shots as .csv, or a chart as .svg, .png or .pdf; repeat it for more",
      collect,
    )
    .addOption(
      new Option('--chart <KIND>', 'the chart to save')
        .choices(['histogram', 'cumulative'])
        .default('histogram'),
    )
    .action(async (flags: Flags) => (await import('./tournament/command.ts')).tournament(flags));
}
