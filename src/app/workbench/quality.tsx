import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { Figure } from '../../diagrams/drawing/figure.ts';
import { coverageFigure } from '../../export/coverage-figure.ts';
import { tableText } from '../../export/table.ts';
import { coverageOf } from '../../spec/coverage.ts';
import { codeOf } from '../../spec/judged.ts';
import { MATRIX_HEAD, matrixTable, requirementsOf } from '../../spec/matrix.ts';
import { download } from '../../ui/browser-files.ts';
import { FigureView } from '../../ui/figure-view.tsx';
import { Job } from '../../ui/job.ts';
import { JobProgress } from '../../ui/job-progress.tsx';
import { useStore } from '../../ui/store.ts';
import { attempt } from '../notices.tsx';
import { useTheme } from '../theme.ts';
import { useVerdict } from './results.ts';
import { StatusSign } from './status.tsx';
import { findBugs, testJob } from './trials.ts';
import { Unreached } from './unreached.tsx';

export function Requirements(): ReactNode {
  const results = useVerdict()?.results ?? [];
  const requirements = requirementsOf(results);
  if (requirements.length === 0)
    return (
      <p className="placeholder">
        Run scenarios with tags such as @REQ-32 to see the requirements matrix.
      </p>
    );
  const save = (): void => {
    const { head, rows } = matrixTable(
      results.map((result) => ({ ...result, code: result.opened && codeOf(result.opened) })),
    );
    download('requirements.csv', [...tableText('csv', head, rows)].join(''));
  };
  return (
    <div className="padded">
      <table>
        <thead>
          <tr>
            {MATRIX_HEAD.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {requirements.map(({ name, verdicts, status }) => (
            <tr key={name}>
              <th scope="row">{name.replace('-', '\u2011')}</th>
              <td>
                {verdicts.map((one, index) => (
                  <p key={index}>
                    <StatusSign status={one.status} /> {one.scenario.name}
                  </p>
                ))}
              </td>
              <td className={status}>{status}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" onClick={save}>
        Save as CSV
      </button>
    </div>
  );
}

const coverageJob = new Job({});

/** Are the tests any good? What they reached, and which classic bugs they would catch. */
export function Coverage(): ReactNode {
  const { results, findings, trial, reach } = useVerdict() ?? {};
  const theme = useTheme();
  const isRunning = useStore(testJob).doing === 'Running';
  const [figures, setFigures] = useState<readonly Figure[]>([]);
  useEffect(() => {
    if (isRunning || trial?.program) return;
    attempt(() =>
      coverageJob.run('Replaying', async (pause) => {
        const covered = await coverageOf(
          results?.flatMap(({ opened }) => opened ?? []) ?? [],
          pause,
        );
        setFigures(await Promise.all(covered.map((one) => coverageFigure(one, theme))));
      }),
    );
    return coverageJob.cancel;
  }, [results, theme, isRunning, trial]);
  if (!results?.length)
    return <p className="placeholder">Run some scenarios to see what they reach.</p>;
  if (trial?.program) return reach && <Unreached reach={reach} files={trial.program.files} />;
  return (
    <div className="padded">
      <button type="button" onClick={() => attempt(findBugs)}>
        Try the classic bugs
      </button>
      {trial?.code && (
        <p className="hint">
          The classic bugs are tried in the lab’s own code, to show how good the scenarios are. Your
          code has no statechart to cover: run them on the lab’s own to see what they reach.
        </p>
      )}
      {findings?.length === 0 && <p>These scenarios run no lab that has classic bugs.</p>}
      <ul className="plain" aria-label="Classic bugs">
        {findings?.map(({ lab, bug, caughtBy }) => (
          <li key={lab.id + bug.id}>
            <StatusSign status={caughtBy ? 'passed' : 'failed'} /> <b>{bug.title}:</b>{' '}
            {caughtBy ? `caught by “${caughtBy.name}”` : 'missed'}
          </li>
        ))}
      </ul>
      <JobProgress job={coverageJob} />
      {figures.map((figure) => (
        <section key={figure.title}>
          <h3>{figure.title}</h3>
          <p>{figure.description}</p>
          <div className="preview">
            <FigureView figure={figure} />
          </div>
        </section>
      ))}
    </div>
  );
}
