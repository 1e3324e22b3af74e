import { Document, Packer, Paragraph, Table, TableCell, TableRow } from 'docx';
import { strToU8 } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import { expect } from 'vitest';
import { loadCatalogue } from '../../src/labs/gherkin/catalogue.ts';
import { importContext } from '../../src/labs/gherkin/import-context.ts';
import { parseFeature } from '../../src/spec/feature.ts';
import type { Scenario } from '../../src/spec/feature.ts';
import { importCases } from '../../src/spec/import/import-cases.ts';
import type { ImportChoices } from '../../src/spec/import/import-cases.ts';
import { runScenario } from '../../src/spec/runner.ts';
import { StepMatcher } from '../../src/spec/step-matcher.ts';

const catalogue = await loadCatalogue();
const matcher = new StepMatcher(catalogue.steps);
const context = importContext(catalogue, []);

export type File = string | Uint8Array;

/** Imports a file, and parses the feature as `test` would. */
export async function importFile(file: File, choices?: ImportChoices) {
  const bytes = typeof file === 'string' ? strToU8(file) : file;
  const { text, warnings } = await importCases('cases', bytes, context, choices);
  let scenarios: readonly Scenario[] = [];
  expect(() => ({ scenarios } = parseFeature('cases.feature', text, matcher.knows))).not.toThrow();
  const run = () => Promise.all(scenarios.map((one) => runScenario(one, matcher, catalogue)));
  return {
    text,
    warnings,
    scenarios,
    run,
    steps: scenarios.flatMap(({ steps }) => steps.map((step) => step.text)),
    verdicts: async () =>
      (await run()).map(({ scenario, status }) => `${scenario.name}: ${status}`),
  };
}

/** Stands in a row for the cell above it, merged downwards. Formats that cannot merge leave it empty. */
export const MERGED = '^';

type Rows = readonly (readonly string[])[];
const unmerged = (rows: Rows) =>
  rows.map((row) => row.map((cell) => (cell === MERGED ? '' : cell)));

function spanned(rows: Rows) {
  return rows.map((cells, row) =>
    cells.flatMap((text, column) => {
      let rowSpan = 1;
      while (rows[row + rowSpan]?.[column] === MERGED) rowSpan += 1;
      return text === MERGED ? [] : [{ text, row, column, rowSpan }];
    }),
  );
}

/** Each writes rows as one table. A cell's lines are parted by `\n`. */
export const WRITERS = {
  CSV: (rows) => Papa.unparse(unmerged(rows)),
  TSV: (rows) => Papa.unparse(unmerged(rows), { delimiter: '\t' }),
  Markdown: (rows) => markdown(rows, '<br>'),
  'Markdown with broken lines': (rows) => markdown(rows, '\n'),
  HTML: (rows) =>
    `<table>\n${spanned(rows)
      .map((cells) =>
        cells.map(
          ({ text, rowSpan }) => `<td rowspan=${rowSpan}>${text.replaceAll('\n', '<br>')}</td>`,
        ),
      )
      .map((cells) => `<tr>${cells.join('')}</tr>\n`)
      .join('')}</table>`,
  xlsx(rows) {
    const merges = spanned(rows)
      .flat()
      .filter(({ rowSpan }) => rowSpan > 1)
      .map(({ row, column, rowSpan }) => ({
        startRow: row,
        endRow: row + rowSpan - 1,
        startCol: column,
        endCol: column,
      }));
    return writeXlsx({ sheets: [{ name: 'Cases', rows: unmerged(rows), merges }] });
  },
  docx(rows) {
    const cellOf = ({ text, rowSpan }: { text: string; rowSpan: number }) =>
      new TableCell({ rowSpan, children: text.split('\n').map((line) => new Paragraph(line)) });
    const table = new Table({
      rows: spanned(rows).map((cells) => new TableRow({ children: cells.map(cellOf) })),
    });
    return Packer.toBuffer(new Document({ sections: [{ children: [table] }] }));
  },
} satisfies Record<string, (rows: Rows) => File | Promise<File>>;

function markdown(rows: Rows, lineBreak: string): string {
  const [head = [], ...body] = unmerged(rows);
  return [head, head.map(() => '---'), ...body]
    .map((row) => `| ${row.join(' | ').replaceAll('\n', lineBreak)} |`)
    .join('\n');
}
