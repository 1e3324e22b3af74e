import { readdir } from 'node:fs/promises';
import { dirname, join, parse, resolve } from 'node:path';
import type { Command } from 'commander';
import { inFile, readBytes, writeWhole } from '../node/files.ts';
import { collect } from '../node/repeated-option.ts';
import { print, tell } from '../node/terminal.ts';

interface Flags {
  readonly features?: readonly string[];
  readonly output?: string;
}

export function addCommands(program: Command): void {
  program
    .command('import')
    .description('turn tables of manual test cases into a feature')
    .argument(
      '<TABLE>',
      'pasted text, HTML, Markdown, CSV, TSV, .xlsx or .docx; - is standard input',
    )
    .option(
      '--features <PATH>',
      'where the test cases that it refers to are (default: beside it, then the bundled ones)',
      collect,
    )
    .option('-o, --output <NAME.feature>', 'the file to write (default: standard output)')
    .action(importTable);
}

async function importTable(file: string, { features, output }: Flags): Promise<void> {
  const bytes = await readBytes(file);
  const { findFeatures } = await import('./testing/find-features.ts');
  const { importCases } = await import('../spec/import/import-cases.ts');
  const { importContext } = await import('../labs/import-context.ts');
  const catalogue = await (await import('../labs/catalogue.ts')).loadCatalogue();

  const own = features ? await findFeatures(features, () => false) : [];
  for (const path of features ? [] : await featuresBeside(file, output)) {
    // A broken feature that merely lies nearby must not stop the import.
    own.push(...(await findFeatures([path], () => false).catch(() => [])));
  }
  const context = importContext(
    catalogue,
    own.flatMap(({ scenarios }) => scenarios),
  );
  const { text, guesses } = await inFile(file, () =>
    importCases(file === '-' ? 'Imported test cases' : parse(file).name, bytes, context),
  );
  for (const guess of guesses) tell(`${file}: ${guess}`);
  if (output === undefined) print(text.trimEnd());
  else await writeWhole(output, text);
}

async function featuresBeside(file: string, output = ''): Promise<string[]> {
  const names = await readdir(dirname(file)).catch(() => []);
  return names
    .filter((name) => /\.feature$/i.test(name))
    .map((name) => join(dirname(file), name))
    .filter((path) => resolve(path) !== resolve(output));
}
