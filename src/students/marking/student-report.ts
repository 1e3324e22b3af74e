import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildReport } from '../../export/report/build-report.ts';
import { textRow, textTable } from '../../export/report/model.ts';
import type { Block } from '../../export/report/model.ts';
import { writeReport } from '../../export/report/write-report.ts';
import type { Host } from '../../export/subject.ts';
import { writeWhole } from '../../node/files.ts';
import type { Scenario } from '../../spec/feature.ts';
import { pointsOf } from '../../spec/points.ts';
import type { ScenarioResult } from '../../spec/runner.ts';
import { uniqueStems } from '../../timeline/file-names.ts';
import { writeRunFile } from '../../timeline/run-file.ts';
import { mostPoints, pointsIn } from './marks.ts';
import type { Marks } from './marks.ts';

export const REPORT_NAME = 'report.html';

interface Feedback {
  readonly student: string;
  readonly marks: Marks;
  readonly notes: readonly string[];
  readonly scenarios: readonly Scenario[];
  readonly results: readonly ScenarioResult[];
}

const isFailed = ({ status }: ScenarioResult): boolean => status !== 'passed';
const paragraph = (text: string): Block => ({ kind: 'paragraph', text });

/** A student's report, which begins with what failed. Each failing run is beside it, and opens at its failure. */
export async function writeReportOf(feedback: Feedback, host: Host, folder: string): Promise<void> {
  const { student, results } = feedback;
  await removeOldRuns(folder);
  const runs = await saveRuns(results.filter(isFailed), folder);
  const own = [...results.filter(isFailed), ...results.filter((one) => !isFailed(one))];
  const report = await buildReport({ title: student, results: own, figures: 'of failures' }, host);
  const blocks = [
    ...summaryOf(feedback),
    ...(runs.length > 0
      ? [textTable([['Failed', 'Run to open in Chalkstep', 'At step'], ...runs])]
      : []),
    // The runs are beside the report, and drawing each step of each would take most of the time.
    ...report.blocks.filter(({ kind }) => kind !== 'player'),
    ...pointsTable(feedback),
  ];
  const files = await writeReport({ ...report, blocks }, join(folder, REPORT_NAME), host);
  for (const { name, content } of files) await writeWhole(name, content);
}

function summaryOf({ marks, notes, scenarios }: Feedback): Block[] {
  const { file, passes, problem, grades } = marks;
  const lead = passes ? 'The first problem' : 'This needs a look, and has no mark yet';
  const points = passes ? `${pointsIn(marks, scenarios)} of ${mostPoints(scenarios)}` : '';
  const rows = Object.entries({ points, file, ...grades })
    .filter(([, value]) => value !== '')
    .map(([name, value]) => [name, String(value)]);
  return [
    ...(problem ? [paragraph(`${lead}: ${problem}`)] : []),
    ...(rows.length > 0 ? [textTable([['Mark', 'Value'], ...rows])] : []),
    ...notes.map(paragraph),
  ];
}

function pointsTable({ marks: { passes }, scenarios }: Feedback): Block[] {
  if (!passes) return [];
  const rows = scenarios.map((scenario, index) => ({
    ...textRow([
      scenario.name,
      `${passes[index] ? pointsOf(scenario) : 0} of ${pointsOf(scenario)}`,
    ]),
    isFailed: !passes[index],
  }));
  return [
    { kind: 'heading', level: 1, text: 'Points' },
    { kind: 'table', head: ['Scenario', 'Points'], rows },
  ];
}

async function saveRuns(failed: readonly ScenarioResult[], folder: string): Promise<string[][]> {
  const stemOf = uniqueStems();
  const runs: string[][] = [];
  for (const { scenario, opened, steps } of failed) {
    if (!opened) continue;
    const name = `${stemOf(scenario.name)}.run.json`;
    const step = steps.find(({ error }) => error)?.cursor ?? 0;
    await writeWhole(
      join(folder, name),
      writeRunFile(opened.lab, opened.run, opened.timeline, step),
    );
    runs.push([scenario.name, name, String(step)]);
  }
  return runs;
}

/** A run that failed at the last marking may pass now. */
async function removeOldRuns(folder: string): Promise<void> {
  const names = await readdir(folder).catch((): string[] => []);
  if (names.includes(REPORT_NAME))
    for (const name of names.filter((one) => one.endsWith('.run.json')))
      await rm(join(folder, name));
}
