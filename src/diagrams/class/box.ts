import { counted } from '../../../machines/kit/words.ts';
import { distinct } from '../../sources/choosing.ts';
import { BOLD, textWidth, wrapped } from '../drawing/font.ts';
import type { Size } from '../drawing/shape.ts';
import { attributeText, headingOf, operationText } from './model.ts';
import type { Attribute, ClassInfo, Operation } from './model.ts';

export const LINE_HEIGHT = 20;
export const PADDING = 8;
export const NAME_SIZE = 16;
export const INDENT = 14;

export interface Line {
  readonly text: string;
  /** A line without one is a remark, such as how many members are folded. */
  readonly member?: Attribute | Operation;
  /** Set where a member runs on from the line above. */
  readonly runsOn?: boolean;
  /** Stands at the line's right end. */
  readonly aside?: string;
}

/** A class with as much of it as is to be shown. */
export interface ClassBox {
  readonly info: ClassInfo;
  readonly compartments: readonly (readonly Line[])[];
}

/** With every member, each broken into lines if the box would be wider than `width`. */
export function fullBox(info: ClassInfo, width = Infinity): ClassBox {
  const linesOf = (member: Attribute, text: string): Line[] =>
    wrapped(text, width - 2 * PADDING - INDENT, textWidth).map((piece, index) => ({
      text: piece,
      member,
      runsOn: index > 0,
    }));
  return {
    info,
    compartments: [
      info.attributes.flatMap((one) => linesOf(one, attributeText(one))),
      info.operations.flatMap((one) => linesOf(one, operationText(one))),
    ],
  };
}

/**
 * With up to `lines` operations by name, the one in use among them, and a count of the members left
 * out. Where there is one line, only an operation in use is named.
 */
export function foldedBox(info: ClassInfo, lines: number, inUse?: string): ClassBox {
  const operations = distinct(info.operations, ({ name }) => name);
  const total = info.attributes.length + info.operations.length;
  if (lines === 0 || total === 0) return { info, compartments: [] };
  const used = operations.find(({ name }) => name === inUse);
  const shown = lines === 1 ? [] : operations.slice(0, total > lines ? lines - 1 : lines);
  if (used && !shown.includes(used)) shown.splice(-1, 1, used);
  const named = shown.map((member) => ({ text: `${member.name}()`, member }));
  const folded = total - shown.length;
  if (folded === 0) return { info, compartments: [named] };
  if (shown.length === lines)
    return { info, compartments: [named.map((line) => ({ ...line, aside: `+${folded}` }))] };
  const count = shown.length > 0 ? `${folded} more` : counted(folded, 'member');
  return { info, compartments: [[...named, { text: count }]] };
}

/** A folded abstract class is known by its slanted name alone. */
export function stereotypeOf({ info, compartments }: ClassBox): string | undefined {
  const { kind, stereotypes = [] } = info;
  const isNamed = kind === 'abstract' ? compartments.length > 1 : kind !== 'class';
  const words = [...(isNamed ? [kind] : []), ...stereotypes];
  return words.length > 0 ? `«${words.join(', ')}»` : undefined;
}

export const headHeight = (box: ClassBox): number => (stereotypeOf(box) ? 44 : 27);

export const heightOf = (lines: readonly Line[]): number => lines.length * LINE_HEIGHT + 6;

export function sizeOf(box: ClassBox): Size {
  const widths = box.compartments
    .flat()
    .map(
      ({ text, runsOn, aside }) =>
        textWidth(aside ? `${text}  ${aside}` : text) + (runsOn ? INDENT : 0),
    );
  const head = [
    textWidth(headingOf(box.info), NAME_SIZE) * BOLD,
    textWidth(stereotypeOf(box) ?? ''),
  ];
  return {
    width: Math.ceil(Math.max(50, ...head, ...widths)) + 2 * PADDING,
    height: box.compartments.reduce((sum, lines) => sum + heightOf(lines), headHeight(box)),
  };
}

/** Room for a folded class whichever operation is in use, so that it holds still. */
export function foldedSize(info: ClassInfo, lines: number): Size {
  const sizes = [undefined, ...info.operations].map((one) =>
    sizeOf(foldedBox(info, lines, one?.name)),
  );
  return {
    width: Math.max(...sizes.map(({ width }) => width)),
    height: Math.max(...sizes.map(({ height }) => height)),
  };
}
