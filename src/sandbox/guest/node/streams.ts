import type { EventEmitter } from 'node:events';
import { hiddenTypes } from '../reading.ts';
import type { Input, Listener } from './input.ts';

export type Emitter = new () => EventEmitter;

export interface Writable {
  write(text: unknown): unknown;
}

/** Where a stream's or an interface's lines come from. */
export type Feed = Pick<Input, 'listeners'>;

const feeds = new WeakMap<object, Feed>();

/** One of Node's objects. It is drawn as a box with nothing in it. */
export function opaque<Made extends object>(name: string, made: Made): Made {
  hiddenTypes.set(made, { name, kind: 'object' });
  return made;
}

/** Lets `for await` take what an emitter emits. `waiting` is how many are waiting for an item. */
function iterating(
  emitter: EventEmitter,
  item: string,
  end: string,
  onWait: (waiting: number) => void,
): AsyncIterableIterator<unknown> {
  const items: unknown[] = [];
  const takers: ((result: IteratorResult<unknown>) => void)[] = [];
  let isOver = false;
  const serve = (): void => {
    while (takers.length > 0 && (items.length > 0 || isOver))
      takers.shift()?.(
        items.length > 0 ? { value: items.shift() } : { value: undefined, done: true },
      );
    onWait(takers.length);
  };
  emitter.on(item, (value) => (items.push(value), serve()));
  emitter.on(end, () => ((isOver = true), serve()));
  const iterator: AsyncIterableIterator<unknown> = {
    [Symbol.asyncIterator]: () => iterator,
    next: () => new Promise((take) => (takers.push(take), serve())),
    return: () => (emitter.emit('break'), Promise.resolve({ value: undefined, done: true })),
  };
  return opaque('AsyncIterator', iterator);
}

export function readableOf(Base: Emitter, feed: Feed): EventEmitter {
  const stream = opaque('ReadStream', new Base());
  const listener: Listener = {
    isReady: () => true,
    hear: (line) => stream.emit('data', `${line}\n`),
    end: () => void (stream.emit('end'), stream.emit('close')),
  };
  const pause = (): unknown => (feed.listeners.delete(listener), stream);
  const resume = (): unknown => (feed.listeners.add(listener), stream);
  stream.on('newListener', (name) => name === 'data' && resume()).on('break', pause);
  feeds.set(stream, feed);
  return Object.assign(stream, {
    ...{ fd: 0, pause, resume, destroy: pause, setEncoding: () => stream },
    [Symbol.asyncIterator]: () => iterating(stream, 'data', 'end', () => undefined),
  });
}

interface Options {
  readonly input: object;
  readonly output?: Writable;
  readonly prompt?: string;
}

/** `readline.createInterface`. Without a callback, `question` gives a promise. */
export function interfaceOf(Base: Emitter, given: Options, second?: Writable): object {
  const { input, output, ...options } = feeds.has(given)
    ? { input: given, output: second, prompt: undefined }
    : given;
  const feed = feeds.get(input);
  if (!feed) throw new TypeError('createInterface needs process.stdin, or a file, as its input');
  const lines = opaque('Interface', new Base());
  let prompt = options.prompt ?? '> ';
  let answer: ((line: string) => void) | undefined;
  let waiting: number | undefined;
  let isClosed = false;
  const close = (): void => {
    feed.listeners.delete(listener);
    if (isClosed) return;
    isClosed = true;
    lines.emit('close');
  };
  const listener: Listener = {
    isReady: () => !!answer || (waiting ?? lines.listenerCount('line')) > 0,
    hear(line) {
      const asker = answer;
      answer = undefined;
      if (asker) asker(line);
      else lines.emit('line', line);
    },
    end: close,
  };
  feed.listeners.add(listener);
  lines.on('break', close);
  const ask = (query: string, asker: (line: string) => void): void => {
    if (isClosed) throw new Error('readline was closed');
    output?.write(query);
    answer = asker;
  };
  return Object.assign(lines, {
    close,
    question: (query: string, asker: unknown) =>
      typeof asker === 'function'
        ? ask(query, asker as (line: string) => void)
        : new Promise((resolve) => ask(query, resolve)),
    prompt: () => void output?.write(prompt),
    setPrompt: (text: string) => void (prompt = text),
    pause: () => (feed.listeners.delete(listener), lines),
    resume: () => (isClosed || feed.listeners.add(listener), lines),
    [Symbol.asyncIterator]: () => iterating(lines, 'line', 'close', (count) => (waiting = count)),
  });
}
