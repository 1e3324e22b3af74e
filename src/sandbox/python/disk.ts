import type { Trace } from '../../trace/trace.ts';
import type { FileNode, FileStorage, FileSystem } from './pyodide.ts';
import { Interruption } from './system.ts';

export const MOST_WRITTEN_MEGABYTES = 64;
const LIBRARY = '/lib/python314.zip';
/** As `FOLDER` in shapes.py. */
const PROGRAM = '/program';

const nodesIn = ({ contents }: FileNode): Record<string, FileNode> =>
  contents && !ArrayBuffer.isView(contents) ? contents : {};

/** Python's files. They are in memory, but not in Python's own, so they have a limit and a reset apart. */
export class Disk {
  private readonly files: FileSystem;
  private readonly library: Uint8Array;
  private readonly streams: FileSystem['streams'];
  /** The devices and their folders, each as it was. */
  private readonly lasting = new Map<FileNode, Pick<FileNode, 'mode' | 'name' | 'parent'>>();
  private readonly rootMode: number;
  private given = new Map<string, string>();
  private room = Infinity;

  constructor(files: FileSystem) {
    this.files = files;
    this.library = files.readFile(LIBRARY);
    this.streams = [...files.streams];
    const { dev, proc } = nodesIn(files.root) as Record<'dev' | 'proc', FileNode>;
    this.rootMode = files.root.mode;
    const nodes = [dev, proc];
    for (const node of nodes) {
      this.lasting.set(node, { mode: node.mode, name: node.name, parent: node.parent });
      nodes.push(...Object.values(nodesIn(node)));
    }
    this.countWriting(files.filesystems.MEMFS);
  }

  /** Leaves nothing of the run before, whatever it moved and whatever rights it gave. */
  reset(): void {
    const { files, lasting } = this;
    const found = [files.root];
    for (const node of found)
      for (const [name, inner] of Object.entries(nodesIn(node))) {
        found.push(inner);
        files.hashRemoveNode(inner);
        Reflect.deleteProperty(nodesIn(node), name);
      }
    files.root.mode = this.rootMode;
    for (const [node, was] of lasting) {
      nodesIn(was.parent)[was.name] = Object.assign(node, was);
      files.hashAddNode(node);
    }
    files.streams.splice(0, Infinity, ...this.streams);
    files.chdir('/');
    this.room = Infinity;
    for (const folder of ['/lib', '/tmp', '/home', PROGRAM]) files.mkdirTree(folder);
    files.writeFile(LIBRARY, this.library);
  }

  /** The program's files are in place. From here on, what is written counts. */
  remember(): void {
    this.given = this.texts();
    this.room = MOST_WRITTEN_MEGABYTES * 2 ** 20;
  }

  changes(): NonNullable<Trace['written']> {
    const now = this.texts();
    return [...new Set([...this.given.keys(), ...now.keys()])]
      .filter((name) => now.get(name) !== this.given.get(name))
      .map((name) => ({ name, text: now.get(name) }));
  }

  private countWriting(storage: FileStorage): void {
    const { stream } = storage.ops_table.file;
    const [{ write }, { resizeFileStorage }] = [stream, storage];
    const spend = (bytes: number): void => {
      if ((this.room -= Math.max(0, bytes)) < 0) throw new Interruption('disk');
    };
    stream.write = (file, heap, offset, length, position) => {
      spend(length + Math.max(0, position - file.node.usedBytes));
      return write(file, heap, offset, length, position);
    };
    storage.resizeFileStorage = (node, bytes) => {
      spend(bytes - node.usedBytes);
      resizeFileStorage(node, bytes);
    };
  }

  private texts(): Map<string, string> {
    const texts = new Map<string, string>();
    const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
    const program = nodesIn(this.files.root)[PROGRAM.slice(1)];
    const found = program ? Object.entries(nodesIn(program)) : [];
    for (const [path, node] of found) {
      if (ArrayBuffer.isView(node.contents))
        texts.set(path, decoder.decode(node.contents.subarray(0, node.usedBytes)));
      for (const [name, inner] of Object.entries(nodesIn(node)))
        found.push([`${path}/${name}`, inner]);
    }
    return texts;
  }
}
