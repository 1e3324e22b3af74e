import { Box } from './box.ts';
import type { BoxSettings } from './box.ts';
import { compile } from './compile.ts';
import { failedTrace, faultOf } from './trace.ts';
import type { Code, Trace } from './trace.ts';

/** What `src/labs/LAB/harness.ts` exports. It runs in the sandbox's worker, and has at least `trace`. */
export type Harness = Readonly<
  Record<string, (code: Code, data: never, wasm: WebAssembly.Module) => Promise<unknown>>
>;

/** Steps through some code. Whatever goes wrong, the trace has the steps so far. */
export async function traceOf(
  code: Code,
  settings: Omit<BoxSettings, 'script'>,
  drive: (box: Box) => void,
  isStepped = true,
): Promise<Trace> {
  try {
    const { script, classes } = compile(code.text, isStepped);
    const box = await Box.open({ ...settings, script });
    const trace: Trace = {
      version: 1,
      kind: 'code',
      name: code.name,
      source: code.text,
      classes,
      events: box.events,
    };
    try {
      drive(box);
      return trace;
    } catch (error) {
      const { events } = box;
      // The calls that a fault unwinds stay open, so that the last step shows the stack as it was.
      events.length =
        events.findLastIndex((event) => event[0] !== 'return' || event[2] !== 'thrown') + 1;
      const fault = faultOf(error);
      return {
        ...trace,
        fault: { ...fault, line: fault.line ?? (events.at(-1)?.[1] || undefined) },
      };
    }
  } catch (error) {
    return failedTrace(code, error);
  }
}
