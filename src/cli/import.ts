import { readdir } from 'node:fs/promises';
import { dirname, join, parse, resolve } from 'node:path';
import type { Command } from 'commander';
import { InvalidArgumentError } from 'commander';
import { InputError } from '../../machines/kit/input-error.ts';
import { listed } from '../../machines/kit/words.ts';
import { inFile, readBytes, writeWhole } from '../node/files.ts';
import { collect } from '../node/repeated-option.ts';
import { print, tell } from '../node/terminal.ts';
import type { Warning } from '../spec/import/import-cases.ts';
import { COLUMN_ROLES, ColumnDoubt } from '../spec/import/named-columns.ts';
import type { NamedColumn } from '../spec/import/named-columns.ts';

const ROLES = Object.keys(COLUMN_ROLES) as NamedColumn['role'][];

interface Flags {
  readonly for?: string;
  readonly column?: readonly NamedColumn[];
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
      '--for <LAB>',
      'the lab that every case is for, or program (default: the one that its words show)',
    )
    .option(
      '--column <ROLE=HEADER>',
      `say what a column holds: ${listed(ROLES, 'or')}; may be repeated`,
      addColumn,
    )
    .option(
      '--features <PATH>',
      'where the test cases that it refers to are (default: beside it, then the bundled ones)',
      collect,
    )
    .option('-o, --output <NAME.feature>', 'the file to write (default: standard output)')
    .action(importTable);
}

function addColumn(value: string, before: readonly NamedColumn[] = []): NamedColumn[] {
  const [, word, header] = /^\s*(\w+)\s*=(.+)$/s.exec(value) ?? [];
  const role = ROLES.find((one) => one === word?.toLowerCase());
  if (role && header) return [...before, { role, header }];
  throw new InvalidArgumentError(
    `Write it as in "expected=What we want", with ${listed(ROLES, 'or')}.`,
  );
}

async function importTable(file: string, flags: Flags): Promise<void> {
  const { features, output } = flags;
  if (flags.for !== undefined) await (await import('../labs/registry.ts')).loadLab(flags.for);
  const bytes = await readBytes(file);
  const { findFeatures } = await import('./testing/find-features.ts');
  const { importCases } = await import('../spec/import/import-cases.ts');
  const { importContext } = await import('../labs/gherkin/import-context.ts');
  const catalogue = await (await import('../labs/gherkin/catalogue.ts')).loadCatalogue();

  const own = features ? await findFeatures(features, () => false) : [];
  for (const path of features ? [] : await featuresBeside(file, output)) {
    // A broken feature that merely lies nearby must not stop the import.
    own.push(...(await findFeatures([path], () => false).catch(() => [])));
  }
  const context = importContext(
    catalogue,
    own.flatMap(({ scenarios }) => scenarios),
  );
  const title = file === '-' ? 'Imported test cases' : parse(file).name;
  const { text, warnings } = await inFile(file, () =>
    importCases(title, bytes, context, { lab: flags.for, columns: flags.column }).catch(withOption),
  );
  for (const warning of warnings) tell(warningLine(file, warning));
  if (output === undefined) print(text.trimEnd());
  else await writeWhole(output, text);
}

function withOption(error: unknown): never {
  if (!(error instanceof ColumnDoubt)) throw error;
  const mend = `${error.mend}, with --column "action=HEADER" --column "expected=HEADER"`;
  throw new InputError(error.problem, mend, error.place);
}

function warningLine(file: string, { where, text, needsLab }: Warning): string {
  const place =
    typeof where === 'object' ? `:${where.line}:${where.column ?? 1}` : where && `: ${where}`;
  return `${file}${place ?? ''}: ${text}${needsLab ? ' Name it with --for LAB.' : ''}`;
}

async function featuresBeside(file: string, output = ''): Promise<string[]> {
  const names = await readdir(dirname(file)).catch(() => []);
  return names
    .filter((name) => /\.feature$/i.test(name))
    .map((name) => join(dirname(file), name))
    .filter((path) => resolve(path) !== resolve(output));
}
