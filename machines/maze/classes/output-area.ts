import { quietly } from '../../kit/notebook.ts';
import { lifeline, observe } from '../../kit/observe.ts';
import type { Vector } from '../../kit/vector.ts';
import type { PrintedPosition, Search } from '../search.ts';

/** The applet's text area, which holds the trace of the search. */
export class OutputArea {
  readonly [lifeline] = 'output:OutputArea';
  /** @hidden */
  private readonly search: Search;

  /** @hidden */
  constructor(search: Search) {
    this.search = search;
  }

  private get lines(): Vector<PrintedPosition> {
    return this.search.output;
  }

  showPosition(r: number, c: number, depth: number): void {
    const remark = quietly(remarkOn, this.search, r, c);
    this.search.output = this.lines.append({ r, c, depth, remark });
  }
}

observe(OutputArea);

function remarkOn({ maze, marks }: Search, r: number, c: number): PrintedPosition['remark'] {
  if (!maze.contains(r, c)) return 'off the grid';
  if (maze.isWall(r, c)) return 'wall';
  const mark = marks.get(r, c);
  return mark === undefined || mark === 'queued' ? undefined : 'again';
}
