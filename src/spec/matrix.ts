import type { Scenario } from './feature.ts';

export interface Verdict {
  readonly scenario: Scenario;
  readonly status: string;
  /** The code that it judged, if it made a run. */
  readonly code?: string;
}

export interface Requirement {
  /** `REQ-32`. */
  readonly name: string;
  readonly verdicts: readonly Verdict[];
  /** `passed` only if all its scenarios did. */
  readonly status: string;
}

/** The requirements matrix, from `@REQ-n` tags. */
export function requirementsOf(verdicts: readonly Verdict[]): Requirement[] {
  const byName = new Map<string, Set<Verdict>>();
  for (const verdict of verdicts) {
    for (const tag of verdict.scenario.tags) {
      const number = /^@REQ[-_]?(\d\S*|(?<=[-_])\S+)$/i.exec(tag)?.[1];
      if (number)
        byName.set(
          `REQ-${number}`,
          (byName.get(`REQ-${number}`) ?? new Set<Verdict>()).add(verdict),
        );
    }
  }
  return [...byName]
    .map(([name, all]) => {
      const statuses = [...all].map(({ status }) => status);
      const status = statuses.includes('failed')
        ? 'failed'
        : (statuses.find((one) => one !== 'passed') ?? 'passed');
      return { name, verdicts: [...all], status };
    })
    .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
}

export const MATRIX_HEAD = ['Requirement', 'Scenarios', 'Status'];

export function matrixRows(verdicts: readonly Verdict[]): string[][] {
  return requirementsOf(verdicts).map(({ name, verdicts: own, status }) => {
    const names = own.map(
      (one) => `${one.scenario.name}${one.status === status ? '' : ` (${one.status})`}`,
    );
    return [name, [...new Set(names)].join('\n'), status];
  });
}

/** The matrix as a file of its own, which must say by itself what was judged. */
export function matrixTable(verdicts: readonly Verdict[]): { head: string[]; rows: string[][] } {
  const codes = requirementsOf(verdicts).map(({ verdicts: own }) =>
    [...new Set(own.flatMap(({ code }) => code ?? []))].join('\n'),
  );
  const rows = matrixRows(verdicts).map((row, index) => [...row, codes[index] ?? '']);
  return { head: [...MATRIX_HEAD, 'Judged'], rows };
}
