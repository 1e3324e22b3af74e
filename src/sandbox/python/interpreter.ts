import { info } from 'pyodide/pyodide-lock.json';
import { Disk } from './disk.ts';
import type { ModuleSettings, PyodideFiles, PyodideModule } from './pyodide.ts';
import { System } from './system.ts';
import { buildWalls } from './walls.ts';

const RECORDER = import.meta.glob<string>('./recorder/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const PACKAGE = 'chalkstep_recorder';
/** The functions of main.py, as they are called. */
const ENTRIES = ['open_box()', 'do_task()', 'finish(False)', 'finish(True)'] as const;

export type Entry = (typeof ENTRIES)[number];

/** Hears what host.py tells, and may give it a text to read. */
export type Listener = (name: string, text: string) => string | undefined;

/**
 * Python with the recorder loaded. Loading takes seconds, so its memory is copied once, and each run
 * starts from the copy: no run sees anything of another, and even its addresses are the same.
 */
export class Interpreter {
  readonly system: System;
  readonly disk: Disk;
  private readonly module: PyodideModule;
  private readonly entries: ReadonlyMap<Entry, number>;
  private readonly clean;
  private listener: Listener | undefined;

  static async load({ loadPyodide, createModule, folder }: PyodideFiles): Promise<Interpreter> {
    const system = new System();
    let module: PyodideModule | undefined;
    let isWalled = false;
    const create = async ({ instantiateWasm, ...settings }: ModuleSettings): Promise<object> => {
      // Emscripten makes its module of this very object.
      const made: ModuleSettings = {
        ...settings,
        instantiateWasm(imports, receive) {
          system.provide(imports, () => (made as unknown as PyodideModule).HEAPU8);
          buildWalls(imports, () => isWalled);
          return instantiateWasm(imports, receive);
        },
      };
      return (module = await createModule(made));
    };
    const pyodide = await loadPyodide({
      indexURL: folder,
      createPyodideModule: create as never,
      lockFileContents: { info, packages: {} } as never,
      jsglobals: {},
      env: {
        PYTHONHASHSEED: '0',
        PYTHONINSPECT: '',
        PYTHONBREAKPOINT: '0',
        HOME: '/home',
        _: 'python',
      },
      _sysExecutable: 'python',
      stdin: () => null,
      stdout: () => undefined,
      stderr: (line) => console.error(line),
    });
    // Only with a buffer does Python look for signals. `System` answers in its place.
    pyodide.setInterruptBuffer(new Int32Array(1));
    const interpreter = new Interpreter(module as PyodideModule, system);
    isWalled = true;
    return interpreter;
  }

  private constructor(module: PyodideModule, system: System) {
    this.module = module;
    this.system = system;
    const { FS: files } = module;
    this.addDevice();
    files.mkdirTree(`/lib/own/${PACKAGE}`);
    for (const [path, text] of Object.entries(RECORDER))
      files.writeFile(`/lib/own/${PACKAGE}/${path.split('/').at(-1)}`, text);
    const start = `import sys; sys.path.append("/lib/own"); import ${PACKAGE}.main; sys.path.pop()`;
    if (module._PyRun_SimpleString(module.stringToNewUTF8(start)) !== 0)
      throw new Error("Python's recorder did not load");
    const main = `__import__("sys").modules["${PACKAGE}.main"]`;
    this.entries = new Map(ENTRIES.map((one) => [one, module.stringToNewUTF8(`${main}.${one}`)]));
    this.clean = { memory: module.HEAPU8.slice(), stack: module.stackSave() };
    this.disk = new Disk(files);
  }

  /** Forgets the run before. */
  reset(listener: Listener): void {
    const { module, clean, system } = this;
    const { HEAPU8: memory } = module;
    memory.set(clean.memory);
    memory.fill(0, clean.memory.length);
    module.stackRestore(clean.stack);
    this.disk.reset();
    Object.assign(system, { milliseconds: 0, onPoll: undefined, isMemoryLimited: true });
    system.seed(0);
    this.listener = listener;
  }

  /** Pyodide's own way to run code would take an `Interruption` for its death. */
  run(entry: Entry): void {
    // One that came from a system call has left Python's lock released.
    this.module._PyGILState_Ensure();
    this.module._PyRun_SimpleString(this.entries.get(entry) ?? 0);
  }

  private addDevice(): void {
    const { FS: files } = this.module;
    const [decoder, encoder] = [new TextDecoder(), new TextEncoder()];
    const device = files.makedev(99, 0);
    let answer = new Uint8Array();
    files.registerDevice(device, {
      write: (_, heap, offset, length) => {
        const message = decoder.decode(heap.subarray(offset, offset + length));
        const gap = message.indexOf(' ');
        answer = encoder.encode(this.listener?.(message.slice(0, gap), message.slice(gap + 1)));
        return length;
      },
      read(_, heap, offset, length) {
        const part = answer.subarray(0, length);
        heap.set(part, offset);
        answer = answer.subarray(length);
        return part.length;
      },
    });
    files.mkdev('/dev/chalkstep', device);
  }
}
