import { sum } from 'd3';
import { escapeXml } from '../svg.ts';
import { columnWidths } from './columns.ts';
import { spans, stretchesOf } from './model.ts';
import type { Inset, Row, TableBlock } from './model.ts';

export function htmlTable(table: TableBlock): string {
  const widths = columnWidths(table);
  const columns = widths.map(
    (width) => `<col style="width:${((100 * width) / sum(widths)).toFixed(1)}%">`,
  );
  const head = table.head.map((name) => `<th>${escapeXml(name)}</th>`);
  const rowOf = (row: Row): string => {
    const start = spans(row, table) ? `<td colspan="${widths.length}">` : '<td>';
    const cells = row.cells.map((pieces) => `${start}${pieces.map(pieceOf).join('')}</td>`);
    return `<tr${row.isFailed ? ' class="failed"' : ''}>${cells.join('')}</tr>`;
  };
  const body = `<tbody>${table.rows.map(rowOf).join('\n')}</tbody>`;
  const header = `<thead><tr>${head.join('')}</tr></thead>`;
  return `<div class="wide"><table>${columns.join('')}${header}${body}</table></div>`;
}

function pieceOf(piece: string | Inset): string {
  if (typeof piece === 'string') return `<div>${escapeXml(piece)}</div>`;
  const marked = ({ text, differs }: Inset['rows'][number][number]): string =>
    differs ? `<mark>${escapeXml(text)}</mark>` : escapeXml(text);
  if (piece.kind === 'board')
    return `<pre>${piece.rows.map((row) => stretchesOf(row).map(marked).join('')).join('\n')}</pre>`;
  const rows = piece.rows.map(
    (row) => `<tr>${row.map((cell) => `<td>${marked(cell)}</td>`).join('')}</tr>`,
  );
  return `<table class="inset">${rows.join('')}</table>`;
}
