import { join } from 'node:path';
import { counted } from '../../../machines/kit/words.ts';
import { LIGHT } from '../../diagrams/drawing/theme.ts';
import { coverageFigure } from '../../export/coverage-figure.ts';
import { formatOf } from '../../export/format.ts';
import { svgOf } from '../../export/svg.ts';
import { TABLE_FORMATS, tableText } from '../../export/table.ts';
import { inFile, writeWhole } from '../../node/files.ts';
import { showProgress } from '../../node/terminal.ts';
import { huntBugs } from '../../spec/bug-hunt.ts';
import type { Tried } from '../../spec/bug-hunt.ts';
import { coverageOf } from '../../spec/coverage.ts';
import type { Scenario } from '../../spec/feature.ts';
import { matrixTable, requirementsOf } from '../../spec/matrix.ts';
import type { Verdict } from '../../spec/matrix.ts';
import type { Opened, WorldSettings } from '../../spec/world.ts';
import type { Cucumber } from './cucumber.ts';

type Say = (line: string) => void;

export async function reportMatrix(
  tried: readonly Verdict[],
  file: string | true,
  say: Say,
): Promise<void> {
  if (file !== true) {
    const format = await inFile(file, () => formatOf(file, TABLE_FORMATS));
    const { head, rows } = matrixTable(tried);
    return writeWhole(file, tableText(format, head, rows));
  }
  const requirements = requirementsOf(tried);
  say(requirements.length > 0 ? '\nRequirements' : '\nNo scenario has a tag such as @REQ-1.');
  for (const { name, status, verdicts } of requirements) {
    say(`  ${name}: ${status}`);
    for (const verdict of verdicts) say(`    ${verdict.status.padEnd(9)} ${verdict.scenario.name}`);
  }
}

export async function reportCoverage(
  runs: readonly Opened[],
  folder: string | true,
  say: Say,
): Promise<void> {
  say('\nCoverage');
  for (const coverage of await coverageOf(runs)) {
    const figure = await coverageFigure(coverage, LIGHT);
    say(`  ${figure.title}: ${figure.description}`);
    const name = `${coverage.lab.id}-${coverage.machine.id}`.replace(/[^\w-]/g, '');
    if (folder !== true) await writeWhole(join(folder, `${name}.svg`), svgOf(figure, LIGHT));
  }
}

/** Returns whether every bug was caught. */
export async function reportBugs(
  tried: readonly Tried[],
  cucumber: Cucumber,
  labs: WorldSettings['labs'],
  say: Say,
): Promise<boolean> {
  const firstToFail = async (
    scenarios: readonly Scenario[],
    imposed: WorldSettings['imposed'],
  ): Promise<Scenario | undefined> => {
    let first: Scenario | undefined;
    await cucumber.run(scenarios, {
      settings: { labs, imposed },
      failFast: true,
      after(scenario, status) {
        showProgress(scenario.name);
        if (status === 'failed') first ??= scenario;
      },
    });
    showProgress('');
    return first;
  };
  say('\nClassic bugs');
  let [all, caught] = [0, 0];
  for await (const { lab, bug, caughtBy } of huntBugs(tried, firstToFail)) {
    all += 1;
    if (caughtBy) caught += 1;
    const by = caughtBy ? `, by "${caughtBy.name}" (${caughtBy.file}:${caughtBy.line})` : '';
    say(`  ${caughtBy ? 'caught' : 'MISSED'}  ${lab.id} ${bug.id}: ${bug.title}${by}`);
  }
  say(`${caught} of ${counted(all, 'bug')} caught.`);
  return caught === all;
}
