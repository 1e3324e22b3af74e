import { InputError } from '../../../machines/kit/input-error.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import type { Traced } from '../../trace/trace-source.ts';
import { SCENARIO_MAX_STEPS } from '../world.ts';
import type { World } from '../world.ts';
import { isCode, recordable } from './actions.ts';
import type { Action } from './actions.ts';
import { landmarksOf } from './landmarks.ts';
import type { Landmarks } from './landmarks.ts';
import { noteReached } from './reach.ts';
import { scriptOf } from './script.ts';
import type { Script } from './script.ts';
import { Unjudged } from './tested.ts';
import type { Recording, Take, Tested } from './tested.ts';

interface Reel extends Recording, Landmarks {
  readonly actions: readonly Action[];
  readonly script: Script | undefined;
}

const START: Action = { kind: 'start', args: [] };
const isSame = (one: Action | undefined, other: Action): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/**
 * One scenario's use of a program. All that the scenario will do is recorded at once, and each
 * action then only moves the cursor: to where the program next waits, for a line or for more code.
 */
export class Session {
  readonly tested: Tested;
  /** The step at which the latest action began, and the latest that typed a line or ran a statement. */
  began = 0;
  mark = 0;
  private readonly world: World;
  private readonly ahead: Action[];
  private done: Action[] = [];
  private reel: Reel | undefined;
  private setting: Pick<Take, 'files' | 'seed' | 'maxSteps'>;

  /** `ahead` is what the scenario is expected to do. A wrong guess costs only another recording. */
  constructor(world: World, tested: Tested, ahead: readonly Action[]) {
    this.world = world;
    this.tested = tested;
    this.ahead = [...ahead];
    this.setting = { files: tested.files, seed: undefined, maxSteps: SCENARIO_MAX_STEPS };
  }

  get trace(): Trace {
    return (this.reel as Reel).trace;
  }

  /** The name of the file that holds the scenario's code, if it has any. */
  get script(): string | undefined {
    return this.reel?.script?.file.name;
  }

  contextAt(step = this.world.cursor): Traced {
    return this.world.timeline.momentAt(step).context as Traced;
  }

  arrange(change: Partial<Pick<Take, 'seed' | 'maxSteps'>> & { file?: SourceFile }): void {
    if (this.reel)
      throw new InputError('the program has already started', 'move this step before the others');
    const { file, ...rest } = change;
    const files = withFiles(this.setting.files, file ? [file] : []);
    this.setting = { ...this.setting, ...rest, files };
  }

  /** A scenario that checks before it has done anything means the program's start. */
  async begin(): Promise<void> {
    if (!this.reel) await this.play(START);
    this.world.checkFault();
  }

  async act(action: Action): Promise<void> {
    if (action.kind === 'type' || action.kind === 'end') await this.begin();
    if (!isSame(this.ahead.shift(), action)) this.ahead.length = 0;
    if (this.reel && (isCode(action) || action.kind === 'start'))
      if (isCode(action) !== isCode(this.done[0]))
        throw new InputError(
          'a scenario either starts the program or runs code of its own',
          'make two scenarios of it',
        );
    if (this.reel && action.kind === 'start') {
      this.setting = { ...this.setting, files: await this.files() };
      [this.reel, this.done] = [undefined, []];
    }
    if (this.reel) this.checkReadyFor(action);
    await this.play(action);
    this.world.checkFault();
    // Loading a source runs its top-level code. Its classes may be sound all the same.
    const hasBegun = (this.reel?.starts[0] ?? Infinity) <= this.world.cursor;
    if (!isCode(action) || hasBegun) return;
    const does = this.isWaiting ? 'asks for input' : 'exits';
    const problem = `the program ${does} as soon as it is loaded, so this step's code never runs`;
    const mend = 'keep its classes and functions in a file that does not start it';
    throw new Unjudged(`${problem}; ${mend}`);
  }

  /** The program's files as they are at the cursor. */
  async files(): Promise<readonly SourceFile[]> {
    const isExact = this.reel?.actions.length === this.done.length;
    const { trace } = isExact ? (this.reel as Reel) : await this.record(this.done);
    return withFiles(this.setting.files, trace.written ?? []);
  }

  /** Whether the program stands at a read, with no line to take. */
  get isWaiting(): boolean {
    const { inputs, trace } = this.reel as Reel;
    const { cursor } = this.world;
    return inputs.includes(cursor + 1) || (cursor > trace.steps && trace.status === 'waiting');
  }

  private checkReadyFor(action: Action): void {
    const hasEnded = this.world.cursor > this.trace.steps && !this.isWaiting;
    if (hasEnded) throw new Error('The program has already ended.');
    if (isCode(action) && this.isWaiting) throw new Error('The program is waiting for input.');
    if (!isCode(action) && !this.isWaiting) throw new Error('The program does not ask for input.');
  }

  private async play(action: Action): Promise<void> {
    const done = [...this.done, action];
    if (!isSame(this.reel?.actions[this.done.length], action)) {
      const all = [...done, ...this.ahead];
      this.reel = await this.recordFrom(done, all.slice(0, recordable(all, done.length)));
    }
    const { opened, trace, inputs, starts } = this.reel as Reel;
    const typed = done.filter(({ kind }) => kind === 'type').length;
    const stops = [(inputs[typed] ?? Infinity) - 1, starts[done.filter(isCode).length] ?? Infinity];
    this.began = this.done.length > 0 ? this.world.cursor : 0;
    if (action.kind !== 'compare' || this.done.length === 0) this.mark = this.began;
    this.done = done;
    this.world.adopt(opened, Math.min(...stops, trace.steps + 1));
    noteReached(this.tested, opened.timeline, this.began, this.world.cursor);
  }

  /** Code that does not compile fails its own step, and none before it. */
  private async recordFrom(done: readonly Action[], planned: readonly Action[]): Promise<Reel> {
    const reel = await this.record(planned);
    const { fault, steps } = reel.trace;
    if (!fault || steps > 0) return reel;
    if (fault.file === undefined) throw new Unjudged(`${fault.problem}; ${fault.mend}`);
    if (fault.file !== reel.script?.file.name) return reel;
    const sound = reel.script.starts.findLastIndex((line) => line <= (fault.line ?? 0));
    const before = planned.indexOf(planned.filter(isCode)[sound] as Action);
    if (planned.length > done.length)
      return this.recordFrom(done, planned.slice(0, Math.max(done.length, before)));
    const { faultAt } = await this.tested.parse(reel.script.file.text);
    if (faultAt === undefined) return reel;
    throw new Unjudged(`this step's own code is not in the program's language: ${fault.problem}`);
  }

  private async record(actions: readonly Action[]): Promise<Reel> {
    const { tested, setting } = this;
    const [first] = actions;
    const script = isCode(first) ? scriptOf(actions.filter(isCode), tested) : undefined;
    const added = script ? [...tested.helpers, script.file] : [];
    const recording = await tested.record({
      ...setting,
      files: withFiles(setting.files, added),
      main: script?.file.name ?? tested.main(),
      added: added.map(({ name }) => name),
      args: first?.kind === 'start' ? first.args : [],
      typed: actions.flatMap((action) => (action.kind === 'type' ? action.line : [])),
      isInputEnded: actions.some(({ kind }) => kind === 'end'),
    });
    const landmarks = landmarksOf(recording.trace, script?.file.name, script?.starts);
    return { ...recording, ...landmarks, actions, script };
  }
}

/** A change with no text removes its file. */
function withFiles(
  files: readonly SourceFile[],
  changes: readonly { readonly name: string; readonly text?: string }[],
): SourceFile[] {
  return [
    ...files.filter(({ name }) => !changes.some((change) => change.name === name)),
    ...changes.flatMap(({ name, text }) => (text === undefined ? [] : { name, text })),
  ];
}
