import Papa from 'papaparse';
import type { Table } from '../../spec/step-definition.ts';

/** A table as text for the reader. It is never saved, so no cell is guarded against formulas. */
export function tableText(table: Table): string {
  return Papa.unparse(
    table.map((row) => [...row]),
    { newline: '\n' },
  );
}
