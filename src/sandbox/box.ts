import variant from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { InputError } from '../../machines/kit/input-error.ts';
import { compile } from './compile.ts';
import mainText from './guest/main.ts?raw';
import runtimeText from './guest/runtime.ts?raw';
import showText from './guest/show.ts?raw';
import { isEvent } from './trace.ts';
import type { TraceEvent } from './trace.ts';
import callbacksText from './guest/callbacks.ts?raw';

/** QuickJS's own memory limit does not hold, and this one does. A page is 64 kB. */
const MEMORY = { initial: 256, maximum: 2048 };
const STACK_BYTES = 200_000;
const MOST_EVENTS = 1_200_000;
const MOST_EVENT_TEXT = 60_000_000;
const FILE = 'student';
const NO_MEMORY = [
  'the code has used up its 128 MB of memory',
  'look for a list or a text that grows without end',
] as const;
const TOO_DEEP = [
  'runaway recursion, or one too deep for the sandbox',
  'check the base cases; if they are right, recurse by plain calls, and not through constructors, super or built-ins such as reduce',
] as const;

/** A fault after which a box cannot be used again. */
export class Breakdown extends InputError {}

export interface BoxSettings {
  readonly wasm: WebAssembly.Module;
  /** The student's compiled script, and the text of the lab's `guest.ts`. */
  readonly script: string;
  readonly guest: string;
  /** Answers the guest's calls of `host`. */
  readonly answer?: (name: string, first: number, second: number) => number;
}

const guests = new Map<string, string>();

/** One of our own modules, as an expression whose value is its exports. */
function moduleOf(text: string): string {
  const script = guests.get(text) ?? compile(text, false).script;
  guests.set(text, script);
  return `((exports) => ((${script})(undefined, (name) => modules[name], {}, exports), exports))({})`;
}

/** A student's code in a QuickJS of its own, which can reach nothing but `answer`. */
export class Box {
  readonly events: TraceEvent[] = [];
  private readonly context: QuickJSContext;
  private readonly entry: QuickJSHandle;
  private stopped: InputError | undefined;
  private budget = Infinity;
  private line = 0;
  private eventText = 0;

  static async open(settings: BoxSettings): Promise<Box> {
    const wasmMemory = new WebAssembly.Memory(MEMORY);
    const module = await newQuickJSWASMModuleFromVariant(
      newVariant(variant, { wasmModule: settings.wasm, wasmMemory }),
    );
    return new Box(module.newContext(), settings);
  }

  private constructor(context: QuickJSContext, { script, guest, answer }: BoxSettings) {
    this.context = context;
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => !!this.stopped || (this.budget -= 1) < 0);
    const host = context.newFunction('host', (...handles) => {
      const [name, first, second] = handles.map((handle): unknown =>
        context.typeof(handle) === 'number' ? context.getNumber(handle) : context.getString(handle),
      );
      if (name === 'events' || name === 'stop')
        return void this.hear(name, String(first), Number(second));
      return context.newNumber(answer?.(String(name), Number(first), Number(second)) ?? 0);
    });
    const glue = `(host, script) => { const modules = {}; modules['./show.ts'] = ${moduleOf(showText)}; modules['./callbacks.ts'] = ${moduleOf(callbacksText)}; modules['./runtime.ts'] = ${moduleOf(runtimeText)}; return ${moduleOf(mainText)}.main(host, ${moduleOf(guest)}.tasks, script) }`;
    const student = context.evalCode(script, FILE);
    if (student.error) {
      const { message, lineNumber } = context.dump(student.error) as {
        message: string;
        lineNumber?: number;
      };
      throw new InputError(
        `the code cannot be read: ${message}`,
        'mend the syntax',
        lineNumber ? { line: lineNumber } : undefined,
      );
    }
    this.entry = context.unwrapResult(
      context.callFunction(
        context.unwrapResult(context.evalCode(glue, 'chalkstep')),
        context.undefined,
        host,
        student.value,
      ),
    );
  }

  /**
   * Does one of the guest's tasks. `budget` counts QuickJS's interruptions, one in 10,000 calls or
   * turns of a loop, so it is the same on every machine. A fault is thrown as an `InputError`.
   */
  do(task: string, value: unknown, budget: number): unknown {
    const { context } = this;
    if (this.stopped) throw this.stopped;
    this.budget = budget;
    const values = [context.newString(task), context.newString(JSON.stringify(value ?? null))];
    let text: string;
    try {
      const result = context.callFunction(this.entry, context.undefined, values);
      if (result.error) throw this.breakdown(result.error);
      text = result.value.consume((handle) => context.getString(handle));
    } catch (error) {
      // The host's own stack can fill before QuickJS notices.
      const [problem, mend] = error instanceof RangeError ? TOO_DEEP : NO_MEMORY;
      throw (this.stopped ??=
        error instanceof InputError ? error : new Breakdown(problem, mend, this.place('')));
    }
    for (const handle of values) handle.dispose();
    if (this.stopped) throw this.stopped as InputError;
    const { value: answer, error } = JSON.parse(text) as {
      value?: unknown;
      error?: { name: string; message: string; stack: string; line: number };
    };
    if (!error) return answer;
    this.line = error.line;
    const place = this.place(error.line ? '' : error.stack);
    if (/out of memory|string too long/.test(error.message) || error.message === 'null')
      throw (this.stopped = new Breakdown(...NO_MEMORY, place));
    if (error.message === 'stack overflow') throw new InputError(...TOO_DEEP, place);
    throw new InputError(
      `${error.name}: ${error.message}`,
      'step through the code to see its variables there',
      place,
    );
  }

  private breakdown(error: QuickJSHandle): Breakdown {
    const isSpent = this.budget < 0;
    this.budget = 100;
    const { context } = this;
    const stack = context.getString(context.getProp(error, 'stack'));
    // What was recorded since the last batch is still inside.
    if (!this.stopped)
      context.callFunction(
        this.entry,
        context.undefined,
        context.newString('flush'),
        context.newString('null'),
      );
    return isSpent
      ? new Breakdown(
          'the code has used up its budget of work',
          'look for an endless loop',
          this.place(stack),
        )
      : new Breakdown(...NO_MEMORY, this.place(stack));
  }

  private place(stack: string): { line: number } | undefined {
    const line = Number(new RegExp(`\\b${FILE}:(\\d+)`).exec(stack)?.[1] ?? this.line);
    return line > 0 ? { line } : undefined;
  }

  private hear(name: 'events' | 'stop', json: string, line: number): void {
    const heard = JSON.parse(json) as unknown[];
    this.line = line;
    if (name === 'stop')
      this.stopped ??= new Breakdown(String(heard[0]), String(heard[1]), this.place(''));
    else if (
      (this.eventText += json.length) > MOST_EVENT_TEXT ||
      this.events.push(...heard.filter(isEvent)) > MOST_EVENTS
    )
      this.stopped ??= new Breakdown(
        'the run has more steps than can be kept',
        'try a smaller input',
        this.place(''),
      );
  }
}
