import type { PlatformPath } from 'node:path';
import type { EventLoop } from './event-loop.ts';
import type { Input, Listener } from './input.ts';
import { opaque, readableOf } from './streams.ts';
import type { Emitter } from './streams.ts';

/** The program's folder, as it sees it. */
export const ROOT = '/program';

export interface Disk {
  /** By whole path. It is a copy, so what the program writes is gone when it ends. */
  readonly files: Map<string, string>;
  /** Where a relative name is looked for: the program's folder, and then its main file's. */
  readonly folders: readonly string[];
  /** Hears of each change, since a run may stop at any step. */
  tell(this: void, change: 'write' | 'append' | 'remove', whole: string, text?: string): void;
}

/** `node:fs`, on the files that came with the program. They hold text. */
export function fileSystem(
  { files, folders, tell }: Disk,
  path: PlatformPath,
  loop: EventLoop,
  input: Input,
  emitter: () => Emitter,
): object {
  const inside = (folder: string): string[] =>
    [...files.keys()].flatMap((name) =>
      name.startsWith(`${folder}/`) ? name.slice(folder.length + 1) : [],
    );
  const exists = (whole: string): boolean => files.has(whole) || inside(whole).length > 0;
  const find = (name: unknown): string => {
    const given = String(name).replace(/^file:\/\//, '');
    return (
      folders.map((folder) => path.resolve(folder, given)).find(exists) ?? path.resolve(ROOT, given)
    );
  };
  const missing = (name: unknown): never => {
    const message = `ENOENT: no such file or directory, open '${String(name)}'`;
    throw Object.assign(new Error(message), { code: 'ENOENT' });
  };
  const read = (name: unknown): string =>
    name === 0 || name === '/dev/stdin'
      ? input.readAll()
      : (files.get(find(name)) ?? missing(name));
  const operations: Record<string, (name: unknown, value?: unknown) => unknown> = {
    readFile(name, encoding) {
      const text = read(name);
      return encoding ? text : opaque('Buffer', { toString: () => text, length: text.length });
    },
    writeFile(name, text) {
      files.set(find(name), String(text));
      tell('write', find(name), String(text));
    },
    appendFile(name, text) {
      const before = files.get(find(name));
      files.set(find(name), (before ?? '') + String(text));
      tell(before === undefined ? 'write' : 'append', find(name), String(text));
    },
    unlink(name) {
      const whole = find(name);
      if (!files.delete(whole)) missing(name);
      tell('remove', whole);
    },
    mkdir: () => undefined,
    access: (name) => void (exists(find(name)) || missing(name)),
    readdir: (name) => [...new Set(inside(find(name)).map((one) => one.split('/')[0]))].sort(),
    stat(name) {
      const text = files.get(find(name));
      if (!exists(find(name))) missing(name);
      const isFile = text !== undefined;
      return { size: text?.length ?? 0, isFile: () => isFile, isDirectory: () => !isFile };
    },
  };
  const promises: Record<string, unknown> = {};
  const fs: Record<string, unknown> = {
    promises,
    existsSync: (name: unknown) => exists(find(name)),
    createReadStream(name: unknown) {
      const lines = read(name).match(/.*\n|.+/g) ?? [];
      const listeners = new Set<Listener>();
      loop.later(() => {
        for (const line of lines) for (const one of listeners) one.hear(line.replace(/\n$/, ''));
        for (const one of listeners) one.end();
      });
      return readableOf(emitter(), { listeners });
    },
  };
  for (const [name, operation] of Object.entries(operations)) {
    type Done = (error: Error | null, result?: unknown) => void;
    const later = (file: unknown, value: unknown, done: Done): void =>
      void loop.later(() => {
        let result: unknown;
        try {
          result = operation(file, value);
        } catch (error) {
          return done(error as Error);
        }
        done(null, result);
      });
    fs[`${name}Sync`] = operation;
    fs[name] = (file: unknown, ...rest: unknown[]) =>
      later(file, rest.length > 1 ? rest[0] : undefined, rest.at(-1) as Done);
    promises[name] = (file: unknown, value: unknown) =>
      new Promise((resolve, reject) =>
        later(file, value, (error, result) => (error ? reject(error) : resolve(result))),
      );
  }
  return fs;
}
