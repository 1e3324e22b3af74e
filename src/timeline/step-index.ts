import type { Square } from '../../machines/kit/square.ts';
import { Column } from './column.ts';
import { Dictionary } from './dictionary.ts';

/** A square just off the grid has -1 in it, so "no square" is one lower. */
const NO_SQUARE = -2;

/** The few facts about every step that breakpoints and stepping over need without a replay. */
export class StepIndex {
  private readonly lineNames = new Dictionary<string | undefined>();
  private readonly lines = new Column();
  private readonly nestings = new Column();
  private readonly depths = new Column();
  private readonly rows = new Column();
  private readonly cols = new Column();

  get last(): number {
    return this.lines.length - 1;
  }

  protected addStep(
    line: string | undefined,
    nesting: number,
    depth: number,
    square?: Square,
  ): void {
    this.lines.push(this.lineNames.numberOf(line));
    this.nestings.push(nesting);
    this.depths.push(depth);
    this.rows.push(square ? square[0] : NO_SQUARE);
    this.cols.push(square ? square[1] : NO_SQUARE);
  }

  lineAt(step: number): string | undefined {
    return this.lineNames.at(this.lines.at(step));
  }

  nestingAt(step: number): number {
    return this.nestings.at(step);
  }

  depthAt(step: number): number {
    return this.depths.at(step);
  }

  squareAt(step: number): Square | undefined {
    const row = this.rows.at(step);
    return row === NO_SQUARE ? undefined : [row, this.cols.at(step)];
  }
}
