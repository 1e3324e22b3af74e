import { counted, listed } from '../../../machines/kit/words.ts';
import type { ClassModel } from '../../sources/class-model.ts';
import { Mismatch, noteFinding, TableMismatch } from '../expect.ts';
import type { StepDefinition, Table } from '../step-definition.ts';
import type { World } from '../world.ts';
import { callsCalled, callsMade, labelOfCall, nameOfCall } from './calls.ts';
import type { Made } from './calls.ts';
import { Blame, programStep } from './program-step.ts';
import type { ProgramStep } from './program-step.ts';

const MOST_NAMED = 6;

interface Traced {
  readonly world: World;
  readonly calls: readonly Made[];
  called(this: void, name: string): (call: Made) => boolean;
}

function traceStep<Values extends unknown[]>(
  described: Omit<StepDefinition, 'run' | 'keyword'>,
  check: (traced: Traced, ...values: Values) => void,
): ProgramStep {
  return programStep<Values, ClassModel>({
    keyword: 'Then',
    ...described,
    fetch: (session) => session.tested.classes(),
    check: ({ session: { trace }, world, fetched }, ...values: Values) =>
      check(
        {
          world,
          calls: callsMade(trace, world),
          called: (name) => callsCalled(name, fetched, trace),
        },
        ...values,
      ),
  });
}

/** Notes what was found, and fails unless it `holds`: at the call that is to blame, if one is. */
function expectThat(holds: boolean, what: string, wish: string, found: string, call?: Made): void {
  noteFinding(`${what}: ${found}`);
  if (holds) return;
  const mismatch = new Mismatch(what, wish, found);
  throw call ? new Blame(mismatch, call.step) : mismatch;
}

function callsBy({ calls, called }: Traced, name: string): Made[] {
  const isCaller = called(name);
  return calls.filter(({ caller }) => caller && isCaller(caller));
}

function deepest(calls: readonly Made[]): Made | undefined {
  return calls.reduce((most, call) => (call.depth > (most?.depth ?? 0) ? call : most), calls[0]);
}

const depthText = (call: Made | undefined): string =>
  call ? `${call.depth} deep, in ${nameOfCall(call)}` : 'never called';

const counting = (bound: '' | 'at most ' | 'at least '): ProgramStep =>
  traceStep(
    {
      pattern: `{word} is called ${bound}{int} time(s)`,
      example: `fib is called ${bound}19 times`,
    },
    ({ calls, called }, name: string, count: number) => {
      const made = calls.filter(called(name));
      const isFew = made.length < count && bound !== 'at most ';
      const isMany = made.length > count && bound !== 'at least ';
      const [wish, found] = [`${bound}${counted(count, 'time')}`, counted(made.length, 'time')];
      expectThat(!isFew && !isMany, `How often ${name} is called`, wish, found, made[count]);
    },
  );

function expectOrder({ world, calls, called }: Traced, table: Table): void {
  const plain = (text: string): string => text.replace(/\s/g, '');
  let next = 0;
  for (const [row, [written = '']] of table.entries()) {
    const [, name = '', values = ''] = /^([^(]*)(.*)$/s.exec(written) ?? [];
    const isNamed = called(name.trim());
    const fits = (call: Made): boolean =>
      isNamed(call) && plain(labelOfCall(world, call)).endsWith(plain(values));
    while (next < calls.length && !fits(calls[next] as Made)) next += 1;
    if ((next += 1) <= calls.length) continue;
    const sought = table.slice(0, row + 1);
    const after = row > 0 ? ` after ${table[row - 1]?.[0] ?? ''}` : '';
    throw new TableMismatch(`A call${after}`, sought, sought.with(row, ['never made']), [
      written,
      'never made',
    ]);
  }
  noteFinding({ what: 'The calls', table });
}

export const TRACE_STEPS: readonly ProgramStep[] = [
  traceStep(
    { pattern: '{word} calls {word}', example: 'DungeonMaster calls CommandHandler.processTurn' },
    (traced, caller: string, callee: string) => {
      const made = callsBy(traced, caller);
      const found = made.find(traced.called(callee));
      const names = [...new Set((found ? [found] : made).map(nameOfCall))].slice(0, MOST_NAMED);
      expectThat(
        !!found,
        `What ${caller} calls`,
        callee,
        listed(names) || 'nothing of the program',
      );
    },
  ),
  traceStep(
    { pattern: '{word} never calls {word}', example: 'Player never calls Room.setExit' },
    (traced, caller: string, callee: string) => {
      const found = callsBy(traced, caller).find(traced.called(callee));
      const what = `A call of ${callee} by ${caller}`;
      expectThat(!found, what, 'none', found ? labelOfCall(traced.world, found) : 'none', found);
    },
  ),
  traceStep(
    {
      pattern: 'these calls were made, in this order:',
      example: 'these calls were made, in this order:',
      argument: '| Account.withdraw(30) |\n| Account.deposit |',
    },
    expectOrder,
  ),
  counting(''),
  counting('at most '),
  counting('at least '),
  traceStep(
    { pattern: '{word} is recursive', example: 'factorial is recursive' },
    ({ calls, called }, name: string) => {
      const isNamed = called(name);
      // One that hands its work to a recursive helper is recursive too.
      const within = new Set<Made | undefined>();
      for (const call of calls) if (isNamed(call) || within.has(call.caller)) within.add(call);
      const most = deepest(calls.filter((call) => within.has(call)));
      expectThat(
        (most?.depth ?? 0) > 1,
        `The recursion of ${name}`,
        'at least 2 deep',
        depthText(most),
        most,
      );
    },
  ),
  ...(['at most', 'at least'] as const).map((bound) =>
    traceStep(
      {
        pattern: `the recursion is ${bound} {int} deep`,
        example: `the recursion is ${bound} 12 deep`,
      },
      ({ calls }, depth: number) => {
        const most = deepest(calls);
        const found = most?.depth ?? 0;
        const holds = bound === 'at most' ? found <= depth : found >= depth;
        expectThat(holds, 'The recursion', `${bound} ${depth} deep`, depthText(most), most);
      },
    ),
  ),
];
