import { Vector } from '../../machines/kit/vector.ts';

/** `input` is what the user typed, which a terminal would echo. */
export interface Piece {
  readonly stream: 'output' | 'error' | 'input';
  readonly text: string;
}

export interface ConsoleLine {
  /** The last ends in the line's end, once the line has one. */
  readonly pieces: readonly Piece[];
  /** The step that last added to it. */
  readonly step: number;
}

/** All that a program has printed and read, as a terminal would show it. */
export type Console = Vector<ConsoleLine>;

export const NO_CONSOLE: Console = Vector.EMPTY;

export function written(before: Console, { stream, text }: Piece, step: number): Console {
  let lines = before;
  for (const part of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
    const last = lines.get(lines.length - 1)?.pieces ?? [];
    const end = last.at(-1);
    if (!end || end.text.endsWith('\n')) {
      lines = lines.append({ pieces: [{ stream, text: part }], step });
      continue;
    }
    const pieces =
      end.stream === stream
        ? last.with(-1, { stream, text: end.text + part })
        : [...last, { stream, text: part }];
    lines = lines.with(lines.length - 1, { pieces, step });
  }
  return lines;
}

export function lineText({ pieces }: ConsoleLine): string {
  return pieces
    .map(({ text }) => text)
    .join('')
    .replace(/\n$/, '');
}

/** What went to one stream. */
export function streamText(lines: Console, stream: Piece['stream']): string {
  return lines
    .toArray()
    .flatMap(({ pieces }) => pieces.filter((piece) => piece.stream === stream))
    .map(({ text }) => text)
    .join('');
}
