import { seeded } from '../../machines/kit/random.ts';
import type { SourceFile, Trace } from '../trace/trace.ts';
import type { Start } from './guest/node/guest.ts';
import javascript from './guest/node/guest.ts?guest';
import { traceOf } from './harness.ts';
import type { BoxSettings, Runtime } from './runtime.ts';

/** The work that may pass with no step to show for it, as in one pattern that never finishes matching. */
const BUDGET = 6000;
const MOST_ITEMS = 300_000_000;

export interface ProgramJob extends Omit<Start, 'random'> {
  readonly seed: number;
  readonly maxSteps: number;
}

/** Records a program. `slowly` is for the tests' oracle. */
export async function recordProgram(
  { seed, maxSteps, ...program }: ProgramJob,
  runtime: Runtime,
  slowly?: Pick<BoxSettings, 'guests' | 'answer'>,
): Promise<Trace> {
  const main: SourceFile = program.files.find(({ name }) => name === program.main) ?? {
    name: program.main,
    text: '',
  };
  const limits = {
    ...{ lines: Infinity, calls: Infinity, prints: Infinity, statements: Infinity },
    steps: maxSteps,
    items: MOST_ITEMS,
  };
  const files = [main, ...program.files.filter((file) => file !== main)] as const;
  const written = new Map<string, string | undefined>();
  const textOf = (wanted: number | string): string =>
    files.find(({ name }) => name === wanted)?.text ?? '';
  const settings = {
    files,
    guests: { javascript, python: 'from .program import tasks' },
    limits,
    isStepped: true,
    isBudgetRenewed: true,
    isExposed: true,
    ...slowly,
    answer(what: string, name: number | string, text: number | string) {
      if (what === 'remove') written.set(String(name), undefined);
      else if (what === 'write') written.set(String(name), String(text));
      else if (what === 'append')
        written.set(String(name), `${written.get(String(name)) ?? textOf(name)}${text}`);
      else return slowly?.answer?.(what, name, text) ?? 0;
      return 0;
    },
  };
  const trace = await traceOf(runtime, settings, (box) => {
    box.do('start', { ...program, random: seeded(seed) } satisfies Start, BUDGET);
    // The budget is renewed by each task, so a timer that makes no step is counted here.
    for (let turn = 0; turn < maxSteps && box.do('turn', null, BUDGET); turn += 1);
    box.do('exit', null, BUDGET);
  });
  return { ...trace, written: [...written].map(([name, text]) => ({ name, text })) };
}
