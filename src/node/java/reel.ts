import { basename } from 'pathe';
import type { Child } from '../../sandbox/child.ts';
import { faultOf } from '../../trace/fault.ts';
import type { Fault } from '../../trace/fault.ts';
import { placeIn } from '../../trace/trace.ts';
import type { Header, Trace, Type } from '../../trace/trace.ts';
import { EndedWithStatus } from '../child.ts';
import type { Written } from './data-files.ts';
import { messageIn } from './jvm.ts';

interface End extends Pick<Header, 'status' | 'exitCode' | 'fault'> {
  /** The statement of the fault, and the line in which the JVM says that its exception was made. */
  readonly place?: number;
  readonly madeIn?: string;
  readonly madeAt?: number;
}

type Message =
  | { chunk: string; steps: number }
  | { type: Type }
  | End
  | { file: string; text?: string }
  | { isSpent: boolean };

/** Takes what a runner sends of one run, and makes a trace of it. */
export class Reel {
  isSpent = true;
  /** By where the program has them. */
  readonly written: Written[] = [];
  private readonly child: Child;
  private readonly chunks: string[] = [];
  private readonly types: Type[] = [];
  private steps = 0;
  private end: End | undefined;
  private isOver = false;

  constructor(child: Child) {
    this.child = child;
  }

  send(line: string): void {
    if (!this.isOver) this.child.send(line);
  }

  /** The next line that is no part of the trace. There is none once the run is over, however it ended. */
  async line(): Promise<string | undefined> {
    while (!this.isOver) {
      const line = await this.child.line().catch((error: unknown) => this.breakOff(error));
      const message = line === undefined ? { isSpent: true } : (messageIn(line) as Message);
      if (!message) return line;
      this.take(message);
    }
    return undefined;
  }

  trace(tables: Pick<Header, 'files' | 'places' | 'routines'>): Trace {
    const { types, steps, chunks, end = { status: 'done' } } = this;
    const { status, exitCode, fault } = end;
    const where = fault && { ...fault, ...locate(tables, end) };
    return { kind: 'code', ...tables, types, steps, status, exitCode, fault: where, chunks };
  }

  private take(message: Message): void {
    if ('chunk' in message) {
      this.chunks.push(message.chunk);
      this.steps = message.steps;
    } else if ('type' in message) this.types.push(message.type);
    else if ('file' in message) this.written.push({ name: message.file, text: message.text });
    else if ('status' in message) this.end = message;
    else [this.isOver, this.isSpent] = [true, message.isSpent];
  }

  /** A jar's `System.exit` ends the JVM itself. */
  private breakOff(error: unknown): undefined {
    const isExit = error instanceof EndedWithStatus && error.isQuiet;
    this.end ??= {
      status: 'done',
      ...(isExit ? { exitCode: error.status } : { fault: faultOf(error) }),
    };
    return undefined;
  }
}

/** The JVM knows the line within a long statement, and within code that runs unrecorded. */
function locate(
  tables: Pick<Header, 'files' | 'places'>,
  { place = 0, madeIn, madeAt }: End,
): Pick<Fault, 'file' | 'line'> {
  const noted = placeIn(tables, place);
  const file = [noted?.file ?? '', ...tables.files.map(({ name }) => name)].find(
    (name) => basename(name) === madeIn,
  );
  return file && madeAt && madeAt > 0 ? { file, line: madeAt } : { ...noted };
}
