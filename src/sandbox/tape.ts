import { packText } from '../timeline/packed.ts';
import type { Fault } from '../trace/fault.ts';
import { placeIn } from '../trace/trace.ts';
import type { SourceFile, Spelling, Trace, Type } from '../trace/trace.ts';
import { Plan } from './javascript/plan.ts';

/** With its sources, a run must fit the 20 MB that a file may have. */
export const MOST_PACKED = 18_000_000;
export const MOST_UNPACKED = 200_000_000;
const LARGEST_CHUNK = 30_000_000;

/** How a run ended. */
export type End = Pick<Trace, 'status' | 'exitCode' | 'fault'>;

/** Takes what a guest records, and makes a trace of it. */
export class Tape {
  readonly plan = new Plan();
  readonly types: Type[] = [];
  private readonly chunks: string[] = [];
  private steps = 0;
  private packed = 0;
  private unpacked = 0;
  private readonly spelling: Pick<Trace, 'spelling'>;

  constructor(spelling?: Spelling) {
    this.spelling = spelling ? { spelling } : {};
  }

  /** Says whether there was room for the chunk. `steps` is how many there are with it. */
  add(json: string, steps: number): boolean {
    if ((this.unpacked += json.length) > MOST_UNPACKED || json.length > LARGEST_CHUNK) return false;
    const chunk = packText(json);
    if ((this.packed += chunk.length) > MOST_PACKED) return false;
    this.chunks.push(chunk);
    this.steps = steps;
    return true;
  }

  /**
   * Where a fault lies. `stack` is QuickJS's own, which knows the line within a long statement, and
   * is all that there is to go by where the code was not rewritten.
   */
  locate(place: number, stack = ''): Pick<Fault, 'file' | 'line'> {
    const named = [...stack.matchAll(/[ (]user:(.+?):(\d+)/g)].map(([, file, line]) => ({
      file,
      line: Number(line),
    }));
    const noted = placeIn(this.plan, place);
    if (!noted) return named[0] ?? {};
    const last = this.plan.lastLines[place] ?? 0;
    const [first] = named;
    const isWithin = first?.file === noted.file && first.line > noted.line && first.line <= last;
    return isWithin ? first : noted;
  }

  trace(first: SourceFile, end: End): Trace {
    const { files, places, routines } = this.plan;
    const { types, steps, chunks } = this;
    const read = files.length > 0 ? files : [first];
    return {
      kind: 'code',
      files: read,
      places,
      routines,
      types,
      steps,
      ...this.spelling,
      ...end,
      chunks,
    };
  }
}
