import type { ReactNode } from 'react';
import type { Job } from './job.ts';
import { useStore } from './store.ts';

export function JobProgress({ job }: { job: Job }): ReactNode {
  const { doing, done } = useStore(job);
  if (doing === undefined) return null;
  return (
    <div className="row progress">
      <span>{doing}</span>
      <progress aria-label={doing} value={done} />
      <button type="button" onClick={job.cancel}>
        Cancel
      </button>
    </div>
  );
}
