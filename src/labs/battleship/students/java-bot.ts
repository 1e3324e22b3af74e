import type { Fleet } from '../../../../machines/battleship/placement.ts';
import { classOf, likeliestOf } from '../../../node/java/recipes.ts';
import type { JavaRecorder } from '../../../node/java/recorder.ts';
import type { Conversation } from '../../../node/java/runner.ts';
import { ASSIGNMENT_LIMITS } from '../../../sandbox/harness.ts';
import { outlineOf, stemOf } from '../../../sources/java/outline.ts';
import { faultOf } from '../../../trace/fault.ts';
import type { Fault } from '../../../trace/fault.ts';
import type { SourceFile, Trace } from '../../../trace/trace.ts';
import { RemoteBot } from './remote-bot.ts';

/** What java/recorder/chalkstep/start/BotStart.java stops with, when it is told to. */
const REFUSED = 'the shot was refused';
const ADAPTER = ['BattleShip2', 'BattleShipBot', 'CellState'];

interface Settings {
  readonly code: SourceFile;
  readonly beside: readonly SourceFile[] | undefined;
  readonly seed: number;
  readonly isStepped: boolean;
}

/** The recorder has an adapter of its own, which stands in for any copy of the course's library. */
const isAdapter = (file: SourceFile): boolean =>
  ADAPTER.includes(stemOf(file.name)) && outlineOf(file).home === 'battleship';

function botIn(code: SourceFile): string {
  const { types } = outlineOf(code);
  const [, named] =
    /\bclass\s+([^\s<]+)[^{]*\bimplements\b[^{]*\bBattleShipBot\b/.exec(code.text) ?? [];
  const bots = types.filter((type) => type.replace(/.*\./, '') === named);
  return classOf(code, bots[0] ?? likeliestOf(code, types) ?? stemOf(code.name));
}

/** A bot that plays under the recorder, and speaks the same lines as one outside it. */
export class JavaBot {
  private readonly bot: RemoteBot;
  private readonly trace: Promise<Trace>;
  private readonly program: Promise<Parameters<Conversation>[0] | undefined>;
  private hangUp = (): void => undefined;
  private refusal: Fault | undefined;

  constructor(recorder: JavaRecorder, { code, beside = [], seed, isStepped }: Settings) {
    let begin: (program: Parameters<Conversation>[0]) => void;
    const begun = new Promise<Parameters<Conversation>[0]>((resolve) => (begin = resolve));
    this.trace = recorder.record({
      main: code,
      files: [code, ...beside.filter((file) => !isAdapter(file))],
      start: botIn(code),
      limits: { ...ASSIGNMENT_LIMITS, ...(!isStepped && { lines: 0, calls: 0 }) },
      request: { lab: 'battleship', seed, isInputEnded: true },
      converse: (program) => new Promise((resolve) => ((this.hangUp = resolve), begin(program))),
    });
    // Code that does not compile never begins.
    this.program = Promise.race([begun, this.trace.then(noProgram, noProgram)]);
    this.bot = new RemoteBot(() => ({
      send: (line) => void this.program.then((program) => program?.send(line)),
      line: async () => (await this.program)?.line(),
      rest() {},
      stop() {},
    }));
  }

  get author(): string {
    return this.bot.author;
  }

  /** The shots that a game took. After one that was not won, only `finish` is left to do. */
  play(fleet: Fleet): Promise<number | undefined> {
    return this.bot.play(fleet).catch((error: unknown) => void (this.refusal = faultOf(error)));
  }

  async finish(): Promise<Trace> {
    (await this.program)?.send(this.refusal ? 'refused' : 'no more');
    this.hangUp();
    const trace = await this.trace;
    const isOwnFault = trace.fault && trace.fault.problem !== REFUSED;
    return isOwnFault || !this.refusal
      ? trace
      : { ...trace, fault: { ...trace.fault, ...this.refusal } };
  }
}

const noProgram = (): undefined => undefined;
