import { join, posix } from 'node:path';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { counted } from '../../../../machines/kit/words.ts';
import type { Lab } from '../../../labs/lab.ts';
import { startConfined } from '../../../node/confined-process.ts';
import type { ConfinedProcess } from '../../../node/confined-process.ts';
import type { Isolation } from '../../../node/isolation.ts';
import type { Reply } from '../../../sandbox/job.ts';
import { distinct, isSetAside, preferring, theOnly } from '../../../sources/choosing.ts';
import type { Files } from '../../../sources/unpack.ts';
import type { Scenario } from '../../../spec/feature.ts';
import type { ScenarioResult } from '../../../spec/runner.ts';
import type { StepMatcher } from '../../../spec/step-matcher.ts';
import { errorOf } from '../../../trace/fault.ts';
import { textsIn } from '../../marking/downloads/read-work.ts';
import type { Judgement } from '../../marking/mark-one.ts';
import { OwnFault } from '../../work/work.ts';
import { Workplace } from '../../work/workplace.ts';
import type { Answer } from './bursts.ts';
import type { Loaded, Request } from './machine-process.ts';
import { StandIn } from './stand-in.ts';

/** The machine's start may wait for its imports. */
const LOADING_SECONDS = 60;

interface Setting {
  /** The teacher's lab, and the path of its module. */
  readonly lab: Lab;
  readonly labFile: string;
  readonly scenarios: readonly Scenario[];
  readonly matcher: StepMatcher;
  readonly seconds: number;
  readonly isolation: Isolation | undefined;
}

/** Judges a student's XState machine in the place of the teacher's. */
export async function judgeMachine(files: Files, setting: Setting): Promise<Judgement> {
  const { lab, scenarios, matcher, seconds, isolation } = setting;
  const file = moduleIn(files, setting.labFile);
  const workplace = new Workplace();
  let running: ConfinedProcess | undefined;
  let hear: ((reply: Reply) => void) | undefined;
  let id = lab.id;

  /** Gives nothing if the time runs out, and the next request then gets a new process. */
  const ask = async (request: Request, limit: number): Promise<unknown> => {
    let timer: NodeJS.Timeout | undefined;
    const reach = { isolation, reads: [workplace.folder] };
    const reply = await new Promise<Reply | undefined>((resolve) => {
      [hear, timer] = [resolve, setTimeout(() => resolve(undefined), limit * 1000)];
      (running ??= startConfined('machine-process', reach, (one) => hear?.(one))).post(request);
    });
    clearTimeout(timer);
    if (reply?.fault) throw errorOf(reply.fault);
    if (reply) return reply.value;
    running?.stop();
    return (running = undefined);
  };
  const load = async (): Promise<void> => {
    const request = { file: join(workplace.folder, file) };
    const loaded = (await ask(request, LOADING_SECONDS)) as Loaded | undefined;
    if (loaded && 'id' in loaded) return void (id = loaded.id);
    const problem = loaded?.problem.replaceAll(join(workplace.folder, '/'), '');
    const isDoubt = /Cannot find package|exports /.test(problem ?? '');
    throw isDoubt ? new Error(problem) : new OwnFault(problem ?? 'it never finishes loading', file);
  };
  const standIn = new StandIn(lab, async (run) => {
    if (!running) await load();
    const problem = `the machine gave no answer in ${counted(seconds, 'second')}`;
    const endless = { fault: { problem, mend: 'look for an endless loop' } };
    return ((await ask({ run }, seconds)) as Answer | undefined) ?? { burst: endless };
  });

  try {
    await workplace.fill(files);
    const results: ScenarioResult[] = [];
    for (const scenario of scenarios) results.push(await standIn.run(scenario, matcher));
    return {
      file,
      results: results.map((result) => undrawn(result, id)),
      notes: [`A run opens with: chalkstep open RUN --lab ${file}`],
    };
  } finally {
    running?.stop();
    workplace.remove();
  }
}

/** The figures would be of the teacher's machine. The run is kept, under the id of the student's own. */
function undrawn({ opened, steps, ...result }: ScenarioResult, id: string): ScenarioResult {
  return {
    ...result,
    steps: steps.map((step) => ({ ...step, opened: undefined })),
    opened: opened && { ...opened, lab: { ...opened.lab, id } },
  };
}

function moduleIn(files: Files, labFile: string): string {
  const stemOf = (name: string): string => posix.parse(name.replaceAll('\\', '/')).name;
  const modules = textsIn(files, /(?<!\.d|\.test|\.spec)\.m?[jt]s$/i).filter(({ text }) =>
    /\b(createMachine|defineLab)\b/.test(text),
  );
  if (modules.length === 0)
    throw new InputError('no .js or .ts file makes a machine', 'ask for the source');
  const likely = preferring(
    modules,
    ({ name }) => !isSetAside(name),
    ({ name }) => stemOf(name).toLowerCase() === stemOf(labFile).toLowerCase(),
    ({ name }) => !modules.some(({ text }) => text.includes(`./${stemOf(name)}`)),
    ({ name }) => /ts$/i.test(name),
  );
  return theOnly(
    distinct(likely, ({ text }) => text),
    ({ name }) => name,
    'the machine',
  ).name;
}
