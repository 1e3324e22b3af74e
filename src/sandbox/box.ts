import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { InputError, placeOf } from '../../machines/kit/input-error.ts';
import { errorOf, faultOf } from '../trace/fault.ts';
import type { Fault } from '../trace/fault.ts';
import type { Type } from '../trace/trace.ts';
import { guestModule, guestScript } from './guest-code.ts';
import type { Ending } from './guest/host.ts';
import type { Setup, Uncaught } from './guest/main.ts';
import { compile } from './javascript/compile.ts';
import type { CompileSettings } from './javascript/compile.ts';
import { Breakdown, NO_BUDGET, NO_ROOM } from './runtime.ts';
import type { Box, BoxSettings, Runtime } from './runtime.ts';
import { isStackOverflow } from './stack-overflow.ts';
import { Tape } from './tape.ts';
import type { End } from './tape.ts';

/** QuickJS's own memory limit does not hold, and this one does. A page is 64 kB. */
const MEMORY = { initial: 256, maximum: 2048 };
const STACK_BYTES = 200_000;
const NO_MEMORY = {
  problem: 'the code has used up its 128 MB of memory',
  mend: 'look for a list or a text that grows without end',
};
const TOO_DEEP = {
  problem: 'runaway recursion, or one too deep for the sandbox',
  mend: 'check the base cases; if they are right, recurse by plain calls, and not through constructors, super, generators or built-ins such as reduce',
};
/** Loads the guest's modules, each once, and starts it. */
const GLUE = `(host, own, setup) => {
  const modules = new Map();
  const run = (script) => {
    const module = { exports: {} };
    script(require, module, module.exports);
    return module.exports;
  };
  const require = (path) => {
    const name = path.split('/').at(-1);
    if (!modules.has(name)) modules.set(name, run(host('script', name)));
    return modules.get(name);
  };
  const ask = (name, first, second) => (name === 'module' ? require(first) : host(name, first, second));
  return require('main.ts').main(ask, run(own).tasks, JSON.parse(setup));
}`;

type Settings = BoxSettings & CompileSettings;

/** `spy` is for the tests' oracle. */
export function quickJs(wasm: WebAssembly.Module, spy?: CompileSettings['spy']): Runtime {
  return async (settings) => {
    const wasmMemory = new WebAssembly.Memory(MEMORY);
    const module = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule: wasm, wasmMemory }),
    );
    return new QuickBox(module.newContext(), { ...settings, spy });
  };
}

/** A user's code in a QuickJS of its own, which can reach nothing but `answer`. */
class QuickBox implements Box {
  readonly tape = new Tape();
  end: End | undefined;
  private readonly context: QuickJSContext;
  private readonly settings: Settings;
  private readonly entry: QuickJSHandle;
  private allowance = Infinity;
  private budget = Infinity;
  private isFinishing = false;
  private isFull = false;

  constructor(context: QuickJSContext, settings: Settings) {
    this.context = context;
    this.settings = settings;
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(
      () => (this.budget -= 1) < 0 || (!this.isFinishing && (!!this.end || this.isFull)),
    );
    const host = context.newFunction('host', (...handles) => {
      const [name = '', first = '', second = ''] = handles.map((handle) =>
        context.typeof(handle) === 'number' ? context.getNumber(handle) : context.getString(handle),
      );
      return this.hear(String(name), first, second);
    });
    const { files, isStepped, limits, guests } = settings;
    const setup: Setup = { first: files[0].name, isStepped, limits };
    const values = [
      host,
      this.load(guestScript(guests.javascript)),
      context.newString(JSON.stringify(setup)),
    ];
    this.entry = context.unwrapResult(
      context.callFunction(this.load(GLUE), context.undefined, values),
    );
  }

  /** After the task, it runs its promises' jobs. `budget` counts QuickJS's interruptions. */
  do(task: string, value: unknown, budget: number): unknown {
    this.budget = this.allowance = budget;
    const { value: answer, uncaught } = this.end ? {} : this.call(task, value);
    if (uncaught && !this.end) this.fail(uncaught);
    if (this.isFull) this.breakDown(NO_ROOM, '');
    const fault = this.end?.fault;
    if (fault) throw new Breakdown(fault.problem, fault.mend, errorOf(fault).place);
    return answer;
  }

  finish(isEndless = false): number {
    [this.isFinishing, this.budget] = [true, 1000];
    const { context } = this;
    const values = ['finish', String(isEndless)].map((text) => context.newString(text));
    try {
      const result = context.unwrapResult(
        context.callFunction(this.entry, context.undefined, values),
      );
      return (JSON.parse(context.getString(result)) as { value?: number }).value ?? 0;
    } catch {
      // A box that has broken down may say no more.
      return 0;
    } finally {
      this.isFinishing = false;
    }
  }

  private call(task: string, value: unknown): { value?: unknown; uncaught?: Uncaught } {
    const { context } = this;
    const values = [task, JSON.stringify(value ?? null)].map((text) => context.newString(text));
    try {
      const result = context.callFunction(this.entry, context.undefined, values);
      const reply = result.error
        ? {}
        : (JSON.parse(result.value.consume(context.getString.bind(context))) as object);
      const { error } = result.error || 'uncaught' in reply ? result : this.runJobs();
      if (error || this.budget < 0) {
        const isSpent = this.budget < 0;
        const stack = error ? context.getString(context.getProp(error, 'stack')) : '';
        this.breakDown(this.isFull ? NO_ROOM : isSpent ? NO_BUDGET : NO_MEMORY, stack);
      } else for (const handle of values) handle.dispose();
      return reply;
    } catch (error) {
      // The host's own stack can fill before QuickJS notices.
      this.breakDown(isStackOverflow(error) ? TOO_DEEP : NO_MEMORY, '');
      return {};
    }
  }

  /** An interruption only rejects the promise that it meets, so the jobs are run a few at a time. */
  private runJobs(): { error?: QuickJSHandle } {
    const { runtime } = this.context;
    while (runtime.hasPendingJob() && !this.end && !this.isFull && this.budget >= 0) {
      const result = runtime.executePendingJobs(1);
      if (result.error) return result;
    }
    return {};
  }

  private fail({ text, stack, place }: Uncaught): void {
    const where = this.tape.locate(place, stack);
    if (/out of memory|string too long|^The code threw: null$/.test(text)) {
      this.finish();
      this.end = { status: 'done', fault: { ...NO_MEMORY, ...where } };
      return;
    }
    const mend = 'step through the code to see its variables there';
    throw errorOf({
      ...(/stack overflow$/.test(text) ? TOO_DEEP : { problem: text, mend }),
      ...where,
    });
  }

  private breakDown(why: Fault, stack: string): void {
    if (this.end) return;
    const where = this.tape.locate(
      this.finish(why === NO_BUDGET),
      why === NO_BUDGET && this.settings.isStepped ? '' : stack,
    );
    this.end = { status: why === NO_ROOM ? 'limit' : 'done', fault: { ...why, ...where } };
  }

  private load(script: string): QuickJSHandle {
    return this.context.unwrapResult(this.context.evalCode(script, 'chalkstep'));
  }

  private hear(
    name: string,
    first: number | string,
    second: number | string,
  ): QuickJSHandle | undefined {
    const { tape, settings } = this;
    if (name === 'script') return this.load(guestModule(String(first)));
    if (name === 'source') return this.source(String(first));
    if (name === 'type') tape.types.push({ name: String(first), kind: second as Type['kind'] });
    else if (name === 'end') this.end ??= this.endOf(JSON.parse(String(first)) as Ending);
    else if (name === 'events') {
      this.isFull ||= !tape.add(String(first), Number(second));
      if (settings.isBudgetRenewed) this.budget = this.allowance;
    } else return this.context.newNumber(settings.answer?.(name, first, second) ?? 0);
    return undefined;
  }

  private endOf({ status, exitCode, fault, place = 0, importing }: Ending): End {
    const text = this.settings.files.find(({ name }) => name === importing?.file)?.text ?? '';
    // An `import` is no step, so its line is looked for.
    const at = importing
      ? Math.max(...[`'`, '"'].map((quote) => text.indexOf(quote + importing.name + quote)))
      : -1;
    const where =
      at < 0 ? this.tape.locate(place) : { file: importing?.file, line: placeOf(text, at).line };
    return this.isFull
      ? { status: 'limit', fault: { ...NO_ROOM, ...where } }
      : { status, exitCode, fault: fault && { ...fault, ...where } };
  }

  /** One of the user's files, compiled. One that cannot be ends the run. */
  private source(name: string): QuickJSHandle | undefined {
    const { context, settings, tape } = this;
    const file = settings.files.find((one) => one.name === name) ?? { name, text: '' };
    try {
      const result = context.evalCode(compile(file, tape.plan, settings), `user:${name}`);
      if (!result.error) return result.value;
      const { message, lineNumber } = context.dump(result.error) as {
        message: string;
        lineNumber?: number;
      };
      const place = lineNumber ? { file: name, line: lineNumber } : undefined;
      throw new InputError(`the code cannot be read: ${message}`, 'mend the syntax', place);
    } catch (error) {
      this.end ??= { status: 'done', fault: faultOf(error) };
      return undefined;
    }
  }
}
