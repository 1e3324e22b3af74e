import type { ReactNode } from 'react';
import { compared, squaresOf } from '../../spec/differences.ts';
import type { Compared } from '../../spec/differences.ts';
import { TableMismatch } from '../../spec/expect.ts';
import type { Mismatch } from '../../spec/expect.ts';

const MOST_SQUARES = 120;
const SIDES = [
  ['Expected', 'expected', 'actual'],
  ['Actual', 'actual', 'expected'],
] as const;

/** Expected beside actual, with the squares or cells that differ marked. */
export function Comparison({ mismatch }: { mismatch: Mismatch }): ReactNode {
  return (
    <>
      <p className="error">{mismatch.what} differs.</p>
      <div className="comparison">
        {SIDES.map(([title, own, other]) => (
          <figure key={title} aria-label={title}>
            <figcaption>{title}</figcaption>
            {mismatch instanceof TableMismatch ? (
              <Cells rows={compared(mismatch.tables[own], mismatch.tables[other])} />
            ) : mismatch.kind === 'board' ? (
              <Squares rows={compared(squaresOf(mismatch[own]), squaresOf(mismatch[other]))} />
            ) : (
              <pre>{mismatch[own]}</pre>
            )}
          </figure>
        ))}
      </div>
    </>
  );
}

function Cells({ rows }: { rows: readonly Compared[][] }): ReactNode {
  return (
    <table>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map(({ text, differs }, column) => (
              <td key={column}>{differs ? <mark>{text}</mark> : text}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Squares({ rows }: { rows: readonly Compared[][] }): ReactNode {
  return rows.slice(0, MOST_SQUARES).map((squares, row) => (
    <div key={row} className="squares">
      {squares.slice(0, MOST_SQUARES).map(({ text, differs }, column) =>
        differs ? (
          <mark key={column}>{text}</mark>
        ) : (
          <span key={column} data-sign={text}>
            {text}
          </span>
        ),
      )}
    </div>
  ));
}
