import type { ReactNode } from 'react';

export const SIGNS: Readonly<Record<string, string>> = {
  passed: '✓',
  failed: '✗',
  undefined: '?',
  ambiguous: '≠',
  skipped: '–',
};

export function StatusSign({ status }: { status: string }): ReactNode {
  return (
    <span className={`sign ${status}`} role="img" aria-label={status} title={status}>
      {SIGNS[status]}
    </span>
  );
}
