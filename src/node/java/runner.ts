import type { Child } from '../../sandbox/child.ts';
import { MOST_PACKED, MOST_UNPACKED } from '../../sandbox/tape.ts';
import { MOST_ITEMS } from '../../trace/events.ts';
import { scratchFolder } from '../leftovers.ts';
import { filesRequest } from './data-files.ts';
import type { Layout, Written } from './data-files.ts';
import { LIGHT, lineOf } from './jvm.ts';
import type { Request, StartJvm } from './jvm.ts';
import { Reel } from './reel.ts';

/** For the collection behind a view, and an exception's message. */
const OPENED = ['lang', 'util', 'util.concurrent', 'io', 'nio'];
const FLAGS = [
  ...OPENED.map((name) => `--add-opens=java.base/java.${name}=ALL-UNNAMED`),
  ...['-Xmx512m', '-Djava.awt.headless=true', '-Dfile.encoding=UTF-8'],
  // A crash would leave its report among the program's files, and a hot exception would lose its trace.
  ...['-XX:+SuppressFatalErrorMessage', '-XX:-OmitStackTraceInFastThrow'],
];
const LIMITS = {
  ...{ mostItems: MOST_ITEMS, mostPacked: MOST_PACKED, mostUnpacked: MOST_UNPACKED },
  ...{ stillSeconds: 10, seconds: 90 },
};

/** Speaks with a program as it runs, in lines that are no part of the trace. */
export type Conversation = (program: Pick<Child, 'send' | 'line'>) => Promise<void>;

/** The JVM that runs one program, as often as it is asked to. No other program ever shares it. */
export class Runner {
  /** Set once it has ended, as it does after a run that leaves anything behind. */
  isSpent = false;
  private readonly scratch = scratchFolder();
  private readonly child: Child;
  private readonly jars: readonly string[];

  constructor(start: StartJvm, tools: string, jars: readonly string[]) {
    const cwd = this.scratch.path;
    this.jars = jars;
    this.child = start(['java', ...LIGHT, ...FLAGS, '-cp', tools, 'chalkstep.record.Runner'], {
      ...{ cwd, reads: [tools, ...jars], writes: [cwd] },
      ...{ seconds: LIMITS.seconds + 10, megabytes: 40 },
    });
    this.child.rest();
  }

  async run(
    request: Request,
    layout: Layout,
    converse?: Conversation,
  ): Promise<{ reel: Reel; written: Written[] }> {
    const { child, scratch, jars } = this;
    child.send(
      lineOf({ ...LIMITS, ...request, ...filesRequest(layout), path: [...jars, scratch.path] }),
    );
    const reel = new Reel(child);
    await converse?.({ send: (line) => reel.send(line), line: () => reel.line() });
    while ((await reel.line()) !== undefined);
    const written = reel.written.map(({ name, text }) => ({
      name: layout.get(name)?.name ?? name,
      text,
    }));
    child.rest();
    // A line that was sent and never read would be taken for the next request.
    if (reel.isSpent || converse) this.stop();
    return { reel, written };
  }

  stop(): void {
    this.isSpent = true;
    this.child.stop();
    this.scratch.remove();
  }
}
