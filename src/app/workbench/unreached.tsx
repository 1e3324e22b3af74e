import type { ReactNode } from 'react';
import { reachSentences } from '../../spec/program/reach.ts';
import type { Reach } from '../../spec/program/reach.ts';
import type { SourceFile } from '../../trace/trace.ts';

interface Props {
  readonly reach: readonly Reach[];
  readonly files: readonly SourceFile[];
}

/** The lines of a program that no scenario ran. */
export function Unreached({ reach, files }: Props): ReactNode {
  const [overall, ...headings] = reachSentences(reach);
  return (
    <div className="padded unreached">
      <p>{overall}</p>
      {reach
        .filter(({ missed }) => missed.length > 0)
        .map(({ file, missed }, index) => {
          const lines = files.find(({ name }) => name === file)?.text.split('\n') ?? [];
          const listed = [...new Set(missed)].map(
            (line) => `${String(line).padStart(4)}  ${lines[line - 1]?.trim() ?? ''}`,
          );
          return (
            <section key={file}>
              <h3>{headings[index]}</h3>
              <pre>{listed.join('\n')}</pre>
            </section>
          );
        })}
    </div>
  );
}
