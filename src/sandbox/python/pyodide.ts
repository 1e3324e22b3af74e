import type { loadPyodide } from 'pyodide';
import type { Imports } from './system.ts';

export const DATA_FILES = ['pyodide.asm.wasm', 'python_stdlib.zip'] as const;

/** Pyodide's files, which ship in the page's `files/`. */
export const PYTHON_FILES = ['pyodide.mjs', 'pyodide.asm.mjs', ...DATA_FILES] as const;

/** The exports of its two scripts, and the address of the folder that has the rest. */
export interface PyodideFiles {
  readonly loadPyodide: typeof loadPyodide;
  readonly createModule: (settings: ModuleSettings) => Promise<PyodideModule>;
  readonly folder: string;
}

/** `addressOf` says where a script can be imported from. */
export async function importPyodide(
  folder: string,
  addressOf: (name: (typeof PYTHON_FILES)[number]) => string,
): Promise<PyodideFiles> {
  const [loader, module] = (await Promise.all([
    import(/* @vite-ignore */ addressOf('pyodide.mjs')),
    import(/* @vite-ignore */ addressOf('pyodide.asm.mjs')),
  ])) as [Pick<PyodideFiles, 'loadPyodide'>, { default: PyodideFiles['createModule'] }];
  return { loadPyodide: loader.loadPyodide, createModule: module.default, folder };
}

// The rest is what is used of Emscripten's module, which Pyodide leaves untyped.

export interface ModuleSettings {
  instantiateWasm(this: void, imports: Imports, receive: (...made: unknown[]) => void): unknown;
}

type Transfer = (
  file: { readonly node: FileNode },
  heap: Int8Array,
  offset: number,
  length: number,
  position: number,
) => number;

export interface FileNode {
  mode: number;
  name: string;
  parent: FileNode;
  /** A folder's nodes by name, or a file's bytes with room to spare. */
  readonly contents?: Record<string, FileNode> | Uint8Array | null;
  readonly usedBytes: number;
}

export interface FileStorage {
  readonly ops_table: { readonly file: { readonly stream: { write: Transfer } } };
  resizeFileStorage(this: void, node: FileNode, bytes: number): void;
}

export interface FileSystem {
  readonly streams: (object | null)[];
  readonly root: FileNode;
  readonly filesystems: { readonly MEMFS: FileStorage };
  hashAddNode(node: FileNode): void;
  hashRemoveNode(node: FileNode): void;
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: { read: Transfer; write: Transfer }): void;
  mkdev(path: string, device: number): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, data: Uint8Array | string): void;
}

export interface PyodideModule {
  readonly HEAPU8: Uint8Array;
  readonly FS: FileSystem;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _PyGILState_Ensure(): number;
  _PyRun_SimpleString(code: number): number;
}
