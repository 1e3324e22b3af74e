import { InputError } from '../../../machines/kit/input-error.ts';
import { listed, shortened } from '../../../machines/kit/words.ts';
import type { Child } from '../../sandbox/child.ts';
import { UNREADABLE } from '../../trace/fault.ts';
import type { Header, SourceFile } from '../../trace/trace.ts';
import { CommandNotFound } from '../child.ts';
import { LIGHT, lineOf, messageIn } from './jvm.ts';
import type { StartJvm } from './jvm.ts';
import { COMPILER_SECONDS, noJdk } from './tools.ts';

const MOST_KEPT = 32;
const MOST_NAMED = 5;

/** What is compiled together. `added` goes on top of `sources`, which are compiled only once for all that is added. */
export interface Recipe {
  readonly sources: readonly SourceFile[];
  readonly added: readonly SourceFile[];
  /** Paths. */
  readonly jars: readonly string[];
  /** The one method of an applet that is wanted, and the method that draws for it. */
  readonly routine?: readonly [entry: string, drawer: string];
}

/** A rewritten program. Its places number the recipe's sources, and then those added. */
export interface Built extends Pick<Header, 'places' | 'routines'> {
  /** Its classes and the recorder's tables, in Base64. */
  readonly image: string;
  readonly warnings: readonly string[];
}

interface CompileError {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

type Answer = Built | { readonly errors: readonly [CompileError, ...CompileError[]] };

/** The JVM that rewrites and compiles. It stays, since javac is many times quicker once it is warm. */
export class Builder {
  private readonly child: Child;
  private readonly answers = new Map<string, Answer>();

  constructor(start: StartJvm, tools: string, jars: string) {
    const command = ['java', ...LIGHT, '-Xss64m', '-cp', tools, 'chalkstep.build.Builder'];
    const settings = { seconds: COMPILER_SECONDS, megabytes: 100, reads: [tools, jars] };
    this.child = start(command, { ...settings, writes: [] });
  }

  /** An `InputError` that it gives is javac's. One that it throws is the JVM's own end. */
  async build({ sources, added, jars, routine }: Recipe): Promise<Built | InputError> {
    const pairs = (files: readonly SourceFile[]): string[] =>
      files.flatMap(({ name, text }) => [name, text]);
    const line = lineOf({ source: pairs(sources), added: pairs(added), jar: jars, routine });
    const answer = this.answers.get(line) ?? (await this.ask(line));
    this.answers.set(line, answer);
    if (this.answers.size > MOST_KEPT) this.answers.delete(this.answers.keys().next().value ?? '');
    return 'errors' in answer ? errorOf(...answer.errors) : answer;
  }

  stop(): void {
    this.child.stop();
  }

  private async ask(request: string): Promise<Answer> {
    const { child } = this;
    child.send(request);
    try {
      for (let line = await child.line(); line !== undefined; line = await child.line()) {
        const answer = messageIn(line);
        if (answer) return answer as Answer;
      }
      throw noJdk();
    } catch (error) {
      // The recorder may have been compiled by a JDK that has since given way to an older Java, or a mere runtime.
      const lacksJdk = /UnsupportedClassVersion|JNI error|Javac\.<init>|(javax.tools|sun.source)/;
      throw error instanceof CommandNotFound || lacksJdk.test(String(error)) ? noJdk() : error;
    } finally {
      child.rest();
    }
  }
}

function errorOf(first: CompileError, ...rest: CompileError[]): InputError {
  // javac's own command leaves out the packages of Java's classes.
  const said = first.message
    .replace(/(?<!package )\bjava(\.[a-z]+)+\.(?=[A-Z])/g, '')
    .replace(/\s*\n\s*/g, ', ')
    .replace(/ +/g, ' ');
  const others = [...new Set(rest.map(({ file, line }) => `${file}:${line}`))].filter(
    (place) => place !== `${first.file}:${first.line}`,
  );
  const named = others.length > MOST_NAMED ? [...others.slice(0, MOST_NAMED), 'more'] : others;
  return new InputError(
    `${UNREADABLE}: ${shortened(said, 400)}`,
    `mend that${named.length > 0 ? `, and then the errors at ${listed(named)}` : ' line'}`,
    first.line ? { file: first.file, line: first.line, column: first.column } : undefined,
  );
}
