import type { Stack } from '../../../machines/kit/stack.ts';
import { counted } from '../../../machines/kit/words.ts';
import { isReference } from '../../trace/memory.ts';
import type { Frame, Memory, Thing } from '../../trace/memory.ts';
import { callsOf, globalsOf } from '../../trace/scopes.ts';
import { boxAt, gapPieces, plate, slot, words } from './card.ts';
import type { Card, Piece, Setting } from './card.ts';
import { columnsFor, rowPieces } from './column.ts';
import { windowOf } from './folding.ts';
import { clamped, cutFor, GRID, MARGIN, ROW, widthFor } from './measures.ts';
import { isSpot, textOf } from './spots.ts';
import type { Gap, Spot } from './spots.ts';

/** The globals, a call, or a fold of many calls. */
export interface Level {
  readonly key: string;
  readonly title: string;
  readonly look: Card['look'];
  readonly frame?: Frame;
  readonly thing?: Thing;
  readonly shown: readonly (Spot | Gap)[];
}

const outermost = new WeakMap<object, Frame>();

/** Stacks share their lower parts, so a deep one is walked only down to a part that is known. */
function outermostOf(frames: NonNullable<Stack<Frame>>): Frame {
  const passed = [];
  let stack = frames;
  for (let count = 0; stack.below && !outermost.has(stack); stack = stack.below, count += 1)
    if (count % 64 === 1) passed.push(stack);
  const frame = outermost.get(stack) ?? stack.top;
  for (const one of passed) outermost.set(one, frame);
  return frame;
}

function folded(spots: readonly Spot[], most: number): (Spot | Gap)[] {
  const latest = [...spots.entries()].sort(([, one], [, other]) => other.cell.step - one.cell.step);
  const window = windowOf(
    spots.length,
    most,
    latest.map(([index]) => index),
  );
  return window.map((one) => (typeof one === 'number' ? (spots[one] as Spot) : one));
}

/** What the column of frames holds, from the top down. */
export function levelsOf(memory: Memory, height: number): Level[] {
  const { leaving, frames, depth, things, step } = memory;
  const rows = Math.max(8, Math.floor(height / ROW) - 4);
  const levelOf = (frame: Frame, thing: Thing | undefined, look: Card['look']): Level => {
    const spots = [...(memory.isBlind ? [] : (thing?.fields ?? []))].map(([key, cell]): Spot => ({
      thing: thing as Thing,
      part: 'fields',
      key,
      label: key,
      cell,
    }));
    const shown = folded(spots, rows);
    if (thing && leaving?.frame === frame) {
      const label = { return: 'returns', throw: 'throws', pause: 'pauses' }[leaving.how];
      const cell = { value: leaving.value ?? (leaving.value === null ? null : { text: '' }), step };
      shown.push({ thing, part: 'fields', key: '', label, cell });
    }
    return { key: `frame ${frame.id}`, title: frame.routine.name, look, frame, thing, shown };
  };
  const count = depth + Number(!!leaving);
  const most = clamped(Math.floor((height - 216) / (ROW + GRID)), 4, 60);
  const levels: Level[] = [];
  for (const { frame, thing } of callsOf(memory)) {
    if (count > most && levels.length === most - 2) break;
    const top = !leaving ? 'current' : leaving.how === 'throw' ? 'throw' : 'return';
    levels.unshift(levelOf(frame, thing, levels.length === 0 ? top : 'frame'));
  }
  if (count > most && frames) {
    const first = outermostOf(frames);
    const title = counted(count - most + 1, 'more call');
    levels.unshift(levelOf(first, things.get(first.id), 'frame'), {
      key: 'calls',
      title,
      look: 'fold',
      shown: [],
    });
  }
  const globals = globalsOf(memory).map(({ address, name, ...cell }): Spot => {
    const thing = things.get(address.id) as Thing;
    return { thing, part: 'fields', key: address.key ?? '', label: name, cell };
  });
  if (globals.length > 0 || count === 0)
    levels.unshift({
      key: 'globals',
      title: 'Globals',
      look: count === 0 ? 'current' : 'frame',
      shown: folded(globals, rows),
    });
  if (memory.isBlind)
    levels.unshift({ key: 'blind', title: 'values not recorded', look: 'fold', shown: [] });
  return levels;
}

const WIDEST_CALL = 152;

function callText({ title, frame, thing }: Level, memory: Memory): string {
  const valueOf = (_: string, name: string): string => {
    const cell = memory.isBlind ? undefined : thing?.fields.get(name);
    return cell ? textOf(memory, cell.value) : '…';
  };
  const values = frame?.routine.parameters.join(', ').replace(/\$\{([^}]+)\}/g, valueOf);
  return values === undefined ? `${title} …` : `${title}(${values})`;
}

/** The width that the frames need. */
export function stackWidth(levels: readonly Level[], setting: Setting): number {
  const open = levels.reduce((sum, { shown }) => sum + (shown.length + 1) * ROW + GRID, ROW);
  const mayClose = open > setting.room.height - MARGIN ? levels.slice(0, -1) : [];
  return Math.max(
    widthFor(
      mayClose.map((level) => callText(level, setting.memory)),
      WIDEST_CALL,
    ) +
      2 * GRID,
    ...levels.map(({ shown, title, frame }) => {
      const { label, value } = columnsFor(shown, setting, `of ${title}`);
      return Math.max(label + value, widthFor([title]) + (frame ? 56 : 0));
    }),
  );
}

function headOf({ title, frame }: Level, width: number, { memory }: Setting): Piece[] {
  const place = frame ? frame.place : memory.place;
  const line = place ? `line ${place.line}` : '';
  const [head, after] = [boxAt(0, 0, width, ROW), line ? widthFor([line]) - GRID : 0];
  return [
    plate(head, 'head'),
    words({ ...head, width: width - after }, cutFor(title, width - after), 'name', 'start'),
    words(boxAt(width - after, 0, after, ROW), line, 'muted', 'end'),
  ];
}

/** A caller that there is no room for is one line, which its arrows still leave from. */
function closedPieces(level: Level, width: number, setting: Setting): Piece[] {
  const { memory, isDrawn } = setting;
  const tails = level.shown
    .filter(isSpot)
    .filter(({ cell: { value } }) => isReference(value) && isDrawn(value.ref));
  const box = boxAt(0, 0, width, Math.max(ROW, tails.length * GRID));
  const text = callText(level, memory);
  const room = width - (tails.length > 0 ? 2 * GRID : 0);
  return [
    plate(box, 'head'),
    words(boxAt(0, 0, room, ROW), cutFor(text, room), 'plain', 'start'),
    ...tails.map((spot, index): Piece => {
      const y = (index + Number(tails.length === 1)) * GRID;
      return slot(boxAt(room, y, 2 * GRID, GRID), spot, undefined, 'bare');
    }),
  ];
}

export interface StackLayout {
  readonly cards: Card[];
  readonly isFolded: boolean;
}

/** The frames, one under the other. Where they do not fit, callers close from the outermost in. */
export function stackCards(levels: readonly Level[], width: number, setting: Setting): StackLayout {
  const openPieces = (level: Level): Piece[] => {
    const box = boxAt(0, 0, width, (level.shown.length + 1) * ROW);
    if (level.look === 'fold') return gapPieces(box, level.title);
    const wanted = columnsFor(level.shown, setting, `of ${level.title}`);
    const label = Math.max(
      width - wanted.value,
      Math.min(wanted.label, GRID * Math.round(width / 2 / GRID)),
    );
    const columns = { label, value: width - label };
    return [
      plate(box, 'body'),
      ...headOf(level, width, setting),
      ...rowPieces(level.shown, setting, columns, ROW),
    ];
  };
  const all = levels.map(openPieces);
  const heightOf = (pieces: readonly Piece[]): number => pieces[0]?.height ?? 0;
  // Room is kept for a result, so that nothing closes or opens as a call returns.
  const spare = setting.memory.leaving ? 0 : ROW;
  const overflows = (): boolean =>
    all.reduce((sum, pieces) => sum + heightOf(pieces) + GRID, spare - GRID) > setting.room.height;
  const callers = [...levels.slice(0, -1).entries()].filter(([, { look }]) => look !== 'fold');
  let isFolded = levels.some(({ look, shown }) => look === 'fold' || !shown.every(isSpot));
  for (const [index, level] of callers.sort(
    ([, one], [, other]) => Number(!one.frame) - Number(!other.frame),
  )) {
    if (!overflows()) break;
    all[index] = closedPieces(level, width, setting);
    isFolded = true;
  }
  let y = 0;
  const cards = levels.map(({ key, look, thing }, index): Card => {
    const pieces = all[index] ?? [];
    const box = boxAt(0, y, width, heightOf(pieces));
    y += box.height + GRID;
    return { key, look, thing, ids: [], ...box, pieces };
  });
  return { cards, isFolded };
}
