import { errorOf } from '../../trace/fault.ts';
import type { Fault } from '../../trace/fault.ts';
import type { Header, Spelling, Type } from '../../trace/trace.ts';
import type { Ending } from '../guest/host.ts';
import { Breakdown, NO_BUDGET, NO_ROOM } from '../runtime.ts';
import type { Box, BoxSettings, Runtime } from '../runtime.ts';
import { Tape } from '../tape.ts';
import type { End } from '../tape.ts';
import { MOST_WRITTEN_MEGABYTES } from './disk.ts';
import { Interpreter } from './interpreter.ts';
import type { Entry } from './interpreter.ts';
import type { PyodideFiles } from './pyodide.ts';
import { Interruption, MOST_MEGABYTES } from './system.ts';

const SPELLING: Spelling = {
  null: 'None',
  true: 'True',
  false: 'False',
  quote: "'",
  isSnakeCase: true,
};
/** Python looks for signals once in 50 calls or turns of a loop. */
const POLLS_A_UNIT = 200;
/** A pattern's match, or a power of a huge number, looks for them so seldom that no count would do. */
const MOST_SILENT_MILLISECONDS = 30_000;
const NO_MEMORY = {
  problem: `the code has used up its ${MOST_MEGABYTES} MB of memory`,
  mend: 'look for a list or a text that grows without end',
};
const TOO_DEEP = {
  problem: 'runaway recursion, or one too deep for the sandbox',
  mend: 'check the base cases; if they are right, recurse by plain calls, and not through operators or built-ins such as sorted',
};
const NO_DISK = {
  problem: `the code has written over ${MOST_WRITTEN_MEGABYTES} MB to files`,
  mend: 'look for an endless loop, or write less',
};
const WALLED = {
  problem: 'the code has reached for something outside Python',
  mend: 'a program has no network, browser or system here, so leave that part out',
};
const BROKEN = {
  problem: 'the code has stopped Python itself',
  mend: 'end it with sys.exit, and leave ctypes alone',
};

type Tables = Partial<Pick<Header, 'places' | 'routines'> & { files: string[] }>;
type Standing = Pick<Fault, 'file' | 'line'> & { readonly place?: number };

export function pythonRuntime(files: Promise<PyodideFiles>): Runtime {
  const loading = files.then((loaded) => Interpreter.load(loaded));
  return async (settings) => new PythonBox(await loading, settings);
}

class PythonBox implements Box {
  readonly tape = new Tape(SPELLING);
  end: End | undefined;
  private readonly python: Interpreter;
  private readonly settings: BoxSettings;
  private task: unknown;
  private reply: { answer?: unknown; uncaught?: Fault } = {};
  private allowance = Infinity;
  private polls = Infinity;
  private heardAt = 0;
  private isFull = false;

  constructor(python: Interpreter, settings: BoxSettings) {
    this.python = python;
    this.settings = settings;
    python.reset((name, text) => this.hear(name, text));
    python.run('open_box()');
    if (!this.reply.answer) throw new Error("Python's recorder did not start");
    python.disk.remember();
  }

  do(task: string, value: unknown, budget: number): unknown {
    if (!this.end) {
      this.task = [task, value ?? null];
      this.allowance = budget * POLLS_A_UNIT;
      this.call('do_task()', (error) => this.breakDown(error));
    }
    const fault = this.end?.fault;
    if (fault) throw new Breakdown(fault.problem, fault.mend, errorOf(fault).place);
    if (this.end) return undefined;
    if (this.reply.uncaught) throw errorOf(this.reply.uncaught);
    return this.reply.answer;
  }

  finish(): number {
    if (!this.end) this.call('finish(False)', (error) => this.breakDown(error));
    for (const { name, text } of this.python.disk.changes())
      this.settings.answer?.(text === undefined ? 'remove' : 'write', name, text ?? '');
    return 0;
  }

  private call(entry: Entry, onBreak: (error: unknown) => void): void {
    [this.reply, this.polls, this.heardAt] = [{}, this.allowance, performance.now()];
    this.python.system.onPoll = () => {
      this.polls -= 1;
      const isSilent =
        this.polls % 64 === 0 && performance.now() - this.heardAt > MOST_SILENT_MILLISECONDS;
      if (this.polls < 0 || isSilent) throw new Interruption('budget');
    };
    try {
      this.python.run(entry);
    } catch (error) {
      onBreak(error);
    }
  }

  /** Python's stack is as the interruption left it, so it can still say where the program stands. */
  private breakDown(error: unknown): void {
    if (this.end) return;
    const reason = error instanceof Interruption ? error.reason : undefined;
    const why = reason
      ? { budget: NO_BUDGET, memory: NO_MEMORY, disk: NO_DISK, wall: WALLED, end: NO_ROOM }[reason]
      : /stack|recursion/i.test(String(error))
        ? TOO_DEEP
        : BROKEN;
    this.python.system.isMemoryLimited = false;
    this.allowance = 1000 * POLLS_A_UNIT;
    this.call(why === NO_BUDGET || why === NO_ROOM ? 'finish(True)' : 'finish(False)', () => 0);
    const { place = 0, ...line } = (this.reply.answer ?? {}) as Standing;
    const fault = { ...why, ...line, ...this.tape.locate(place) };
    this.end = { status: why === NO_ROOM ? 'limit' : 'done', fault };
  }

  private hear(name: string, text: string): string | undefined {
    const { tape, settings, python } = this;
    switch (name) {
      case 'setup':
        return JSON.stringify({ ...settings, guests: undefined, guest: settings.guests.python });
      case 'task':
        return JSON.stringify(this.task);
      case 'answer':
      case 'uncaught':
        return void (this.reply = { [name]: JSON.parse(text) as unknown });
      case 'events':
        return void this.keep(text);
      case 'type':
        return void tape.types.push(JSON.parse(text) as Type);
      case 'tables':
        return void this.extend(JSON.parse(text) as Tables);
      case 'sleep':
        return void (python.system.milliseconds += 1000 * Number(text));
      case 'seed':
        return void python.system.seed(Number(text));
      case 'end':
        return this.conclude(JSON.parse(text) as Ending & Standing);
    }
    const [first = '', second = ''] = JSON.parse(text) as (number | string)[];
    return String(settings.answer?.(name, first, second) ?? 0);
  }

  /** The text is the count of steps so far, and a chunk. */
  private keep(text: string): void {
    if (this.isFull) return;
    const gap = text.indexOf(' ');
    this.isFull = !this.tape.add(text.slice(gap + 1), Number(text.slice(0, gap)));
    if (this.isFull) throw new Interruption('end');
    this.heardAt = performance.now();
    if (this.settings.isBudgetRenewed) this.polls = this.allowance;
  }

  private extend({ files = [], places = [], routines = [] }: Tables): void {
    const { plan } = this.tape;
    for (const name of files)
      plan.files.push(this.settings.files.find((file) => file.name === name) ?? { name, text: '' });
    for (const place of places) plan.places.push(place);
    for (const routine of routines) plan.routines.push(routine);
  }

  private conclude({ status, exitCode, fault, place = 0, file, line }: Ending & Standing): never {
    const where = { file, line, ...this.tape.locate(place) };
    this.end = { status, exitCode, fault: fault && { ...fault, ...where } };
    throw new Interruption('end');
  }
}
