import { InputError } from '../kit/input-error.ts';
import { parseWholeNumber } from '../kit/whole-number.ts';
import { counted, withCommas } from '../kit/words.ts';

const LEAST_SIDE = 3;
const MOST_SIDE = 1001;

/** The maze to make. Both sides are odd, so that paths and walls alternate inside a border. */
export interface Plan {
  readonly rows: number;
  readonly cols: number;
  /** How many more walls to open after digging. Each makes one loop. */
  readonly loops: number;
}

export function parsePlan(rowsText: string, colsText: string, loopsText: string): Plan {
  const rows = parseSide(rowsText, '--rows');
  const cols = parseSide(colsText, '--cols');
  const loops = parseWholeNumber(loopsText, '--loops', 0, mostLoops(MOST_SIDE, MOST_SIDE));
  const most = mostLoops(rows, cols);
  if (loops <= most) return { rows, cols, loops };
  throw new InputError(
    `a maze of ${rows} by ${cols} has no room for ${counted(loops, 'loop')}`,
    `give --loops at most ${withCommas(most)}, or make the maze larger`,
  );
}

function parseSide(text: string, name: string): number {
  const side = parseWholeNumber(text, name, LEAST_SIDE, MOST_SIDE);
  if (side % 2 === 1) return side;
  throw new InputError(
    `${name} must be odd, so that paths and walls alternate inside a border, and ${side} is even`,
    `give ${side - 1} or ${side + 1}`,
  );
}

/** With every inner wall open, one loop runs round each post that is left. */
function mostLoops(rows: number, cols: number): number {
  return ((rows - 3) / 2) * ((cols - 3) / 2);
}
