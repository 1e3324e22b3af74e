import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import type { Lab } from '../labs/lab.ts';
import { inFile } from '../node/files.ts';
import { collect } from '../node/repeated-option.ts';

const loaded = new Map<string, Lab>();

/** Whether a word that names a lab is a file, rather than an id. */
export function isModulePath(word: string): boolean {
  return /[\\/]|\.[cm]?[jt]s$/i.test(word);
}

/** Runs a teacher's module and registers its lab. Only a file named on the command line comes here. */
export async function loadOwnLab(file: string): Promise<Lab> {
  const known = loaded.get(resolve(file));
  if (known) return known;
  const { importMachineModule } = await import('./machine-module.ts');
  const { addOwnLab } = await import('../labs/own/add-own-lab.ts');
  const exports = await importMachineModule(file);
  const lab = await inFile(file, () => addOwnLab(exports, basename(file)));
  loaded.set(resolve(file), lab);
  return lab;
}

/** Gives a command `--lab`, whose modules are loaded before it acts. */
export function takeOwnLabs(command: Command): void {
  command
    .option(
      '--lab <FILE>',
      'a module that exports an XState machine; it runs with your rights',
      collect,
    )
    .hook('preAction', async () => {
      for (const file of command.opts<{ lab?: string[] }>().lab ?? []) await loadOwnLab(file);
    });
}

/** Where a module's features are, unless the user says: `NAME.feature` beside it, `features`, or its folder. */
export function featuresBeside(file: string): string {
  const places = [file.replace(/(\.\w+)?$/, '.feature'), join(dirname(file), 'features')];
  return places.find((place) => existsSync(place)) ?? dirname(file);
}
