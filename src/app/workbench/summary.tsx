import type { ReactNode } from 'react';
import { counted } from '../../../machines/kit/words.ts';
import { changedSince, latestTrial } from '../../workspace/verdict.ts';
import type { Trial } from '../../workspace/verdict.ts';
import { useWorkspace } from '../workspace.ts';
import { useVerdict } from './results.ts';

/** What a trial was of, in a few words. */
function subjectOf({ files, tags, line, code, program }: Trial): string {
  const [only] = files;
  const what =
    only && files.length === 1 ? only.name.replace(/^.*\//, '') : counted(files.length, 'file');
  const part = line === undefined ? tags && `, ${tags}` : `, line ${line}`;
  return `${what}${part ?? ''}, on ${(program ?? code)?.name ?? 'the lab’s own code'}`;
}

/** Why the latest results are not shown, if they have been withdrawn. */
export function useWithdrawal(): string | undefined {
  return useWorkspace((now) => {
    const trial = latestTrial(now);
    const changed = trial && changedSince(now, trial);
    return changed && `${changed.replace(/^.*\//, '')} has changed since it was last tested.`;
  });
}

/** How the latest scenarios went, and what they were run on. */
export function Summary(): ReactNode {
  const verdict = useVerdict();
  const withdrawal = useWithdrawal();
  const { results = [], planned = 0, faults = [] } = verdict ?? {};
  const counts = ['failed', 'undefined', 'ambiguous', 'passed'].map(
    (status) => [results.filter((one) => one.status === status).length, status] as const,
  );
  const parts = [...counts, [planned - results.length, 'not run'] as const].filter(
    ([count]) => count > 0,
  );
  const stray = faults.find(
    (fault) => !results.some(({ scenario }) => scenario.fault?.inFile(scenario.file) === fault),
  );
  const isGood = !stray && planned > 0 && parts.every(([, status]) => status === 'passed');
  const said = parts.map((part) => part.join(' ')).join(', ') || 'No scenario was selected';
  return (
    <div className="summary">
      <p
        role="status"
        aria-label="Test results"
        className={verdict ? (isGood ? 'passed' : 'failed') : 'muted'}
      >
        {verdict ? <b>{said}</b> : withdrawal} {stray}
      </p>
      {verdict && <p className="muted">{subjectOf(verdict.trial)}</p>}
    </div>
  );
}
