import type { PlatformPath } from 'node:path';
import { Source } from '../loader.ts';
import type { Module } from '../loader.ts';
import type { Kit } from '../main.ts';
import { ROOT } from './files.ts';

const ENDINGS = [
  '',
  '.js',
  '.ts',
  '.mjs',
  '.cjs',
  '.mts',
  '.cts',
  '.json',
  '/index.js',
  '/index.ts',
];

/** The program's own files, each run once, and the modules of Node's that it may import. */
export class Modules {
  private readonly kit: Kit;
  private readonly files: ReadonlyMap<string, string>;
  private readonly path: PlatformPath;
  private readonly builtIn: Readonly<Record<string, () => unknown>>;
  private readonly sources = new Map<string, Source>();
  private readonly loaded = new Map<string, Module>();
  private main: Module | undefined;

  constructor(kit: Kit, files: Modules['files'], path: PlatformPath, builtIn: Modules['builtIn']) {
    this.kit = kit;
    this.files = files;
    this.path = path;
    this.builtIn = builtIn;
  }

  /** Runs the main file. Says whether it is an ES module. */
  start(file: string): boolean {
    const order = this.inOrder(file, new Set());
    const runAll = async (): Promise<void> => {
      for (const one of order) {
        const module = this.load(one, file);
        if (this.sourceOf(one).unit.isAsync) module.outcome = await module.outcome;
      }
    };
    if (order.some((one) => this.sourceOf(one).unit.isAsync))
      void this.kit.recorder.promised(runAll());
    else this.load(file, file);
    return this.sourceOf(file).unit.isModule;
  }

  /** A file after those that it imports. All are compiled before any runs, as in Node. */
  private inOrder(file: string, seen: Set<string>): string[] {
    if (seen.has(file) || file.endsWith('.json')) return [];
    seen.add(file);
    const imported = this.sourceOf(file).unit.imports.flatMap(
      (name) => this.find(name, file) ?? [],
    );
    return [...imported.flatMap((one) => this.inOrder(one, seen)), file];
  }

  private sourceOf(file: string): Source {
    const { recorder, host } = this.kit;
    const source =
      this.sources.get(file) ?? new Source(file.slice(ROOT.length + 1), recorder, host);
    this.sources.set(file, source);
    return source;
  }

  private find(name: string, from: string): string | undefined {
    if (!/^\.{0,2}(\/|$)/.test(name)) return undefined;
    const whole = this.path.resolve(this.path.dirname(from), name);
    // TypeScript names a module by the file that it is compiled to.
    return [...ENDINGS.map((ending) => whole + ending), whole.replace(/js$/, 'ts')].find((one) =>
      this.files.has(one),
    );
  }

  private require(name: string, from: string): unknown {
    const file = this.find(name, from);
    if (file) return this.load(file).exports;
    const id = name.replace(/^node:/, '');
    if (Object.hasOwn(this.builtIn, id)) {
      const module = this.loaded.get(id) ?? { exports: this.builtIn[id]?.() };
      this.loaded.set(id, module);
      return module.exports;
    }
    const mend = name.startsWith('.')
      ? 'check the name, or open the whole folder'
      : `the sandbox has no packages and no network, and of Node's modules only ${Object.keys(
          this.builtIn,
        )
          .filter((one) => !/[/-]/.test(one))
          .join(', ')}`;
    const { stack } = this.kit.recorder;
    return stack.end({
      status: 'done',
      fault: { problem: `${JSON.stringify(name)} cannot be imported`, mend },
      place: stack.top.place,
      importing: { file: from.slice(ROOT.length + 1), name },
    });
  }

  /** Makes globals of a file's top-level names, exported or not, for a scenario's code. */
  private share(file: string | undefined, names: readonly string[]): void {
    const read = this.loaded.get(file ?? '')?.outcome as (name: string) => unknown;
    for (const name of names)
      Object.defineProperty(globalThis, name, { get: () => read(name), configurable: true });
  }

  private load(file: string, main?: string): Module {
    const known = this.loaded.get(file);
    if (known) return known;
    const module: Module = { exports: {} };
    this.loaded.set(file, module);
    if (file === main) this.main = module;
    if (file.endsWith('.json')) module.exports = JSON.parse(this.files.get(file) ?? '');
    else {
      const [filename, dirname] = [file, this.path.dirname(file)];
      const require = Object.assign((name: string) => this.require(name, file), {
        main: this.main,
        share: (name: string, ...words: string[]) => this.share(this.find(name, file), words),
      });
      const meta = { url: `file://${file}`, filename, dirname };
      this.sourceOf(file).run(module, { require, meta, filename, dirname });
    }
    return module;
  }
}
