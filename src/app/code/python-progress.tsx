import type { ReactNode } from 'react';
import { useStore } from '../../ui/store.ts';
import { pythonLoading } from './python-engine.ts';

export function PythonProgress(): ReactNode {
  const { share } = useStore(pythonLoading);
  if (share === undefined) return null;
  const doing = share < 1 ? 'Downloading Python (13 MB, once)' : 'Starting Python';
  return (
    <div className="notice progress">
      <p role="status">{doing}</p>
      <progress aria-label={doing} value={share < 1 ? share : undefined} />
    </div>
  );
}
