import { delimiter } from 'node:path';
import { linesOf, startChild } from '../../../node/child.ts';
import type { ChildSettings } from '../../../node/child.ts';
import type { Isolation } from '../../../node/isolation.ts';
import { checkJdk, COMPILER_SECONDS, folderOf } from '../../../node/java/tools.ts';
import type { Child } from '../../../sandbox/child.ts';

/** For a JVM that lives for about a second. */
const SHORT_LIVED = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

/** The machine's JDK, with the tools of java/marking and the Battleship adapter compiled for it. */
export class Jdk {
  private readonly tools: string;
  private readonly isolation: Isolation | undefined;

  constructor(tools: string, isolation: Isolation | undefined) {
    this.tools = tools;
    this.isolation = isolation;
  }

  /** Returns the folder of the tools. Throws where there is no JDK, which would otherwise fail every student. */
  static async findTools(): Promise<string> {
    await checkJdk();
    return folderOf('marking');
  }

  /** Gives sources to a tool, and returns each line of JSON that it prints. */
  async ask(
    tool: readonly string[],
    texts: readonly string[],
    jars: readonly string[] = [],
    writes: readonly string[] = [],
  ): Promise<unknown[]> {
    const input = texts.map((text) => `${Buffer.from(text).toString('base64')}\n`).join('');
    const command = ['java', ...SHORT_LIVED, '-Xss64m', '-cp', this.classPath(jars), ...tool];
    const lines = await linesOf(this.launch(command, { input, seconds: COMPILER_SECONDS, writes }));
    // The JVM prints its own warnings there too.
    return lines.filter((line) => line.startsWith('{')).map((line): unknown => JSON.parse(line));
  }

  /** Starts a student's program. The large stack is for a recursion as deep as the maze. */
  start(words: readonly string[], jars: readonly string[], settings: ChildSettings): Child {
    const flags = ['-Xss256m', '-Djava.awt.headless=true', '-Dfile.encoding=UTF-8'];
    return this.launch(['java', ...flags, '-cp', this.classPath(jars), ...words], settings);
  }

  private launch(command: readonly string[], settings: ChildSettings): Child {
    return startChild(command, { ...settings, isolation: this.isolation, reads: [this.tools] });
  }

  /** The adapter comes first, so that it stands in for a copy of the course's library. */
  private classPath(jars: readonly string[]): string {
    return [this.tools, ...jars].join(delimiter);
  }
}
