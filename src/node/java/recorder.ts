import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../machines/kit/input-error.ts';
import type { Limits } from '../../sandbox/guest/host.ts';
import { jarsOf } from '../../sources/java/jars.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import { failedTrace } from '../../trace/writer.ts';
import { scratchFolder } from '../leftovers.ts';
import { tell } from '../terminal.ts';
import { Builder } from './builder.ts';
import type { Built, Recipe } from './builder.ts';
import { layoutOf } from './data-files.ts';
import type { Request, StartJvm } from './jvm.ts';
import { choicesOf } from './recipes.ts';
import { Runner } from './runner.ts';
import type { Conversation } from './runner.ts';
import { folderOf } from './tools.ts';

/** One execution. */
export interface Take {
  readonly main: SourceFile;
  /** Sources, data files and jars, with `main` among them. */
  readonly files: readonly SourceFile[];
  /** Set where scenarios run the program: the sources that they have added to it. */
  readonly added?: readonly string[];
  readonly routine?: Recipe['routine'];
  /** The class to start. */
  readonly start: string;
  readonly limits: Partial<Omit<Limits, 'items'>>;
  /** For `Settings`, `Launch` and the assignments' starts, in java/recorder. */
  readonly request: Request;
  readonly converse?: Conversation;
}

/** Records Java with the JDK on the PATH, in two JVMs that stay for the next take. */
export class JavaRecorder {
  private readonly start: StartJvm;
  private readonly shelf = scratchFolder();
  private builder: Builder | undefined;
  private runner: Runner | undefined;
  /** The files that the runner is for. */
  private program = '';
  private isStopped = false;

  constructor(start: StartJvm) {
    this.start = start;
  }

  /** Whatever goes wrong with the program, the trace has the steps so far. With no JDK, it throws. */
  async record(take: Take): Promise<Trace> {
    const { main, files, added, start, limits, request, converse } = take;
    const tools = await folderOf('recorder');
    if (this.isStopped) throw new InputError('the code was stopped', 'run it again');
    const jars = jarsOf(files).map(({ bytes }) => this.shelve(bytes));
    this.builder ??= new Builder(this.start, tools, this.shelf.path);
    // It starts while the other compiles.
    const runner = this.runnerFor(take, tools, jars);

    let [built, sources]: [Built | InputError | undefined, SourceFile[]] = [undefined, []];
    for (const choice of choicesOf(main, files, added)) {
      built = await this.builder.build({ ...choice, jars, routine: take.routine });
      sources = [...choice.sources, ...choice.added];
      if (!(built instanceof InputError)) break;
    }
    const listed = [main, ...sources.filter(({ name }) => name !== main.name)];
    if (!built || built instanceof InputError) return failedTrace(listed, built);

    // A scenario's verdict does not depend on these, and its run has them as steps.
    if (!added) built.warnings.forEach((warning) => tell(warning));
    const image = Buffer.from(built.image, 'base64');
    const asked = { ...limits, ...request, main: start, image };
    const { reel, written } = await runner.run(asked, layoutOf(main, files), converse);
    const numbers = sources.map(({ name }) => listed.findIndex((file) => file.name === name));
    const places = built.places.map(([file, line, column]): [number, number, number] => [
      numbers[file] ?? 0,
      line,
      column,
    ]);
    return { ...reel.trace({ files: listed, places, routines: built.routines }), written };
  }

  /** The builder runs none of a program's code, and so it stays. */
  forget(): void {
    this.runner?.stop();
  }

  stop(): void {
    this.isStopped = true;
    this.builder?.stop();
    this.runner?.stop();
    this.shelf.remove();
  }

  private runnerFor({ files, added }: Take, tools: string, jars: readonly string[]): Runner {
    const program = JSON.stringify(files.filter(({ name }) => !added?.includes(name)));
    if (this.runner && !this.runner.isSpent && program === this.program) return this.runner;
    this.runner?.stop();
    this.program = program;
    return (this.runner = new Runner(this.start, tools, jars));
  }

  private shelve(jar: Uint8Array): string {
    const path = join(this.shelf.path, `${createHash('sha256').update(jar).digest('hex')}.jar`);
    if (!existsSync(path)) writeFileSync(path, jar);
    return path;
  }
}
