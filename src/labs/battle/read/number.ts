/**
 * Reads a number as spreadsheets write it: `1200`, `1,200`, `1 200`, `1200.00`, `1200,0`, `1.2E+03`.
 * `1.200` is a number of thousands only in a file where that is the custom.
 */
export function readNumber(cell: string, thousands: ',' | '.'): number | 'ambiguous' | undefined {
  const text = cell.normalize('NFKC').replace(/^'/, '').replace('−', '-');
  if (text.length > 40) return undefined;
  const lone = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/.exec(text);
  if (lone && lone[1] !== thousands) return 'ambiguous';
  const grouped = /^([+-]?[1-9]\d{0,2}([., '’_])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text);
  if (grouped) return Number(`${grouped[1]?.replace(/[^\d-]/g, '')}.${grouped[3] ?? 0}`);
  return /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(text)
    ? Number(text.replace(',', '.'))
    : undefined;
}
