import { errorText } from './call-stack.ts';
import type { Host } from './host.ts';
import type { Recorder } from './recorder.ts';

/** Node's own `util.inspect` and `util.format`, from the package node-inspect-extracted. */
export interface Inspector {
  inspect(this: void, value: unknown, options?: object): string;
  format(this: void, ...values: unknown[]): string;
}

/** A `console` that prints what Node's does. */
export function consoleFor(recorder: Recorder, host: Host): object {
  // It takes a while to load, and most programs print only texts and numbers.
  const inspector = (): Inspector => host('module', 'inspect') as Inspector;
  const isPlain = (value: unknown, index: number): boolean =>
    typeof value === 'string'
      ? index > 0 || !value.includes('%')
      : typeof value === 'boolean' || (typeof value === 'number' && value !== 0);
  // An error's stack would name the rewritten code.
  const format = (values: unknown[]): string =>
    values.every(isPlain)
      ? values.join(' ')
      : inspector().format(...values.map((value) => errorText(value) ?? value));

  let indentation = '';
  const printer =
    (stream: 'output' | 'error') =>
    (...values: unknown[]): void => {
      const text = format(values);
      recorder.print(stream, `${indentation ? text.replace(/^/gm, indentation) : text}\n`);
    };
  const [log, error] = [printer('output'), printer('error')];
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  const group = (...values: unknown[]): void => {
    if (values.length > 0) log(...values);
    indentation += '  ';
  };
  const timeLog = (label = 'default'): void =>
    log(`${label}: ${Date.now() - (starts.get(label) ?? 0)}ms`);
  return {
    ...{ log, info: log, debug: log, error, warn: error, trace: error },
    ...{ group, groupCollapsed: group, timeLog, timeEnd: timeLog, clear: () => undefined },
    groupEnd: () => void (indentation = indentation.slice(2)),
    dir: (value: unknown, options?: object) => log(inspector().inspect(value, options)),
    table: (rows: unknown, only?: string[]) =>
      log(Object(rows) === rows ? tableOf(rows as object, only, inspector()) : rows),
    assert: (holds: unknown, ...values: unknown[]) =>
      void (holds || error(`Assertion failed${values.length > 0 ? `: ${format(values)}` : ''}`)),
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void starts.set(label, Date.now()),
  };
}

function tableOf(data: object, only: string[] | undefined, { inspect }: Inspector): string {
  const show = (value: unknown): string => inspect(value, { depth: 0, breakLength: Infinity });
  const rows = Object.entries(data).map(([index, row]: [string, unknown]) => ({
    index,
    cells: new Map(Object(row) === row ? Object.entries(row as object) : [['Values', row]]),
  }));
  const named = new Set(rows.flatMap(({ cells }) => [...cells.keys()]));
  const hasValues = named.delete('Values');
  const columns = [...(only ?? named), ...(hasValues ? ['Values'] : [])];
  const head = ['(index)', ...columns];
  const body = rows.map(({ index, cells }) => [
    index,
    ...columns.map((name) => (cells.has(name) ? show(cells.get(name)) : '')),
  ]);
  const widths = head.map((_, at) =>
    Math.max(...[head, ...body].map((row) => row[at]?.length ?? 0)),
  );
  const rule = ([left, middle, right]: string): string =>
    `${left}${widths.map((width) => '─'.repeat(width + 2)).join(middle)}${right}`;
  const line = (row: string[]): string =>
    `│ ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' │ ')} │`;
  return [rule('┌┬┐'), line(head), rule('├┼┤'), ...body.map(line), rule('└┴┘')].join('\n');
}
