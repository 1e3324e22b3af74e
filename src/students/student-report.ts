import { join } from 'node:path';
import { buildReport } from '../export/report/build-report.ts';
import { textTable } from '../export/report/model.ts';
import { writeReport } from '../export/report/write-report.ts';
import type { Host } from '../export/subject.ts';
import { writeWhole } from '../node/files.ts';
import type { ScenarioResult } from '../spec/runner.ts';
import { uniqueStems } from '../timeline/file-names.ts';
import { writeRunFile } from '../timeline/run-file.ts';
import type { Marks } from './marks.ts';
import type { Submission } from './submissions.ts';

/** A student's report, with each failing run beside it. */
export async function writeReportOf(
  { student }: Submission,
  results: readonly ScenarioResult[],
  { file, passes, problem, grades }: Marks,
  host: Host,
  folder: string,
): Promise<void> {
  const stemOf = uniqueStems();
  const runs: string[][] = [];
  for (const { status, scenario, opened, steps } of results) {
    if (status === 'passed' || opened?.run.trace === undefined) continue;
    const name = `${stemOf(scenario.name)}.run.json`;
    await writeWhole(join(folder, name), writeRunFile(opened.lab, opened.run, opened.timeline));
    runs.push([scenario.name, name, String(steps.find(({ error }) => error)?.cursor ?? 0)]);
  }
  // Where the student's work never ran, the lab's own run must not be drawn as if it were theirs.
  const own = results.map((result) => ({
    ...result,
    steps: result.steps.map((step) =>
      step.opened?.run.trace === undefined ? { ...step, opened: undefined } : step,
    ),
  }));
  const report = await buildReport({ title: student, results: own }, host);
  const marks = Object.entries({ file, ...grades })
    .filter(([, value]) => value !== '')
    .map(([name, value]) => [name, String(value)]);
  const lead = passes ? 'The first problem' : 'This needs a look, and has no mark yet';
  const blocks = [
    ...(problem ? [{ kind: 'paragraph', text: `${lead}: ${problem}` } as const] : []),
    ...(marks.length > 0 ? [textTable([['Mark', 'Value'], ...marks])] : []),
    ...(runs.length > 0
      ? [textTable([['Failed', 'Run to open in Chalkstep', 'At step'], ...runs])]
      : []),
    // The runs are beside the report, and drawing each step of each would take most of the time.
    ...report.blocks.filter(({ kind }) => kind !== 'player'),
  ];
  for (const { name, content } of await writeReport(
    { ...report, blocks },
    join(folder, 'report.html'),
    host,
  ))
    await writeWhole(name, content);
}
