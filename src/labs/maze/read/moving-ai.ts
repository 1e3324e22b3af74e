import { InputError } from '../../../../machines/kit/input-error.ts';
import { counted } from '../../../../machines/kit/words.ts';
import { characterRow, checkSize, NO_HEADER } from './sheet.ts';
import type { Line, Sheet } from './sheet.ts';

/** In this format `G` is ground and `S` is swamp, so it must be told apart before marks are read. */
const LEGEND = { walls: '@OTW', floors: '.GS' };

/** A MovingAI benchmark map: `type`, `height`, `width` and `map` lines, then the grid. */
export function readMovingAi(lines: readonly Line[]): Sheet | undefined {
  const filled = lines.filter(({ text }) => text.trim() !== '');
  const mapAt = filled.findIndex(({ text }) => /^\s*map\s*$/i.test(text));
  const preamble = filled.slice(0, Math.max(0, mapAt));
  const [height, width] = [sizeIn(preamble, 'height'), sizeIn(preamble, 'width')];
  if (height === undefined || width === undefined) return undefined;

  checkSize(height, 'rows');
  checkSize(width, 'columns');
  const body = filled.slice(mapAt + 1);
  if (body.length !== height) {
    throw new InputError(
      `the map has ${counted(body.length, 'row')}, but its height line says ${height}`,
      'restore the missing rows or correct the height',
      { line: filled.at(-1)?.number ?? 1 },
    );
  }
  const rows = body.map((line) => characterRow({ ...line, text: line.text.trim() }));
  const odd = rows.find((row) => row.cells.length !== width);
  if (odd) {
    throw new InputError(
      `this row has ${counted(odd.cells.length, 'square')}, but the width line says ${width}`,
      'make every row that wide',
      odd.placeOf(Math.min(width, odd.cells.length)),
    );
  }
  return { rows, header: NO_HEADER, legend: LEGEND };
}

function sizeIn(preamble: readonly Line[], name: string): number | undefined {
  const pattern = new RegExp(`^\\s*${name}\\s+(\\d+)\\s*$`, 'i');
  const size = preamble.map(({ text }) => pattern.exec(text)?.[1]).find(Boolean);
  return size === undefined ? undefined : Number(size);
}
