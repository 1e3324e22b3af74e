import { Command } from 'commander';
import type { LabCommands } from '../node/lab-commands.ts';
import { visibleText } from '../text/visible-text.ts';
import { takeOwnLabs } from './own-labs.ts';

interface CommandModule {
  addCommands(program: Command, words: readonly string[]): void | Promise<void>;
}

/** Each command loads only when it is named, so that `run` starts quickly. */
const COMMANDS = new Map<string, () => Promise<CommandModule>>([
  ['open', () => import('./open.ts')],
  ['serve', () => import('./serve.ts')],
  ['start', () => import('./start.ts')],
  ['run', () => import('./run.ts')],
  ['test', () => import('./test.ts')],
  ['import', () => import('./import.ts')],
  ['steps', () => import('./steps.ts')],
  ['export', () => import('./export.ts')],
  ['handout', () => import('./handout.ts')],
  ['mark', () => import('./mark.ts')],
  ['starter', () => import('./starter.ts')],
  ['site', () => import('./site.ts')],
  ['report', () => import('./report.ts')],
]);

const LAB_COMMANDS = import.meta.glob<LabCommands>('../labs/*/commands.ts');

export async function programFor(words: readonly string[]): Promise<Command> {
  const program = new Command('chalkstep')
    .description('Step through how programs run.')
    .version(CHALKSTEP_VERSION)
    .showHelpAfterError('(add --help for usage)')
    .configureOutput({ outputError: (text, write) => write(visibleText(text)) })
    .exitOverride();
  const named = COMMANDS.get(words[0] ?? '');
  const loaders: (() => Promise<CommandModule>)[] = named
    ? [named]
    : [...COMMANDS.values(), ...Object.values(LAB_COMMANDS)];
  for (const load of loaders) await (await load()).addCommands(program, words);
  for (const command of program.commands) if (COMMANDS.has(command.name())) takeOwnLabs(command);
  return program;
}
