import { capitalised, counted, shortened, withCommas } from '../../../machines/kit/words.ts';
import { codeOf } from '../../spec/judged.ts';
import { optionsOf } from '../../timeline/new-run.ts';
import { lastMoment } from '../../timeline/run.ts';
import type { Subject } from '../subject.ts';
import { listingBlocks } from './listing-blocks.ts';
import { textTable } from './model.ts';
import type { Block } from './model.ts';
import { MONO_WIDTH, SIZES, textRoom } from './paper.ts';

const MOST_LINES = 60;
const MOST_ROWS = 200;
const MOST_COLUMNS = Math.floor(textRoom(false).width / (MONO_WIDTH * SIZES.code));
const ENDINGS = { done: 'Done', waiting: 'Waiting for input', limit: 'Stopped at the limit' };

type Fact = readonly [name: string, value: string];

/** A run's options, each under the name of its field. */
export function optionFacts({ lab, run }: Subject): Fact[] {
  return Object.entries(run.options).map(([name, value]) => {
    const option = optionsOf(lab).find((one) => one.name === name);
    return [option?.label ?? name, option?.choices?.[value] ?? value];
  });
}

/** All that a marker needs to make the same run again. `startFigure` stands for a board too large to type. */
export async function factBlocks(
  subject: Subject,
  startFigure: () => Promise<Block[]>,
): Promise<Block[]> {
  const { lab, run, timeline } = subject;
  const tables = lab.inputTables?.(run.input);
  const stated = lab.statedInput?.(run.input);
  const input = stated?.facts ?? (tables ? [] : factsIn(run.input, ''));
  const boards = input.filter(([, value]) => value.includes('\n')).map(([, value]) => value);
  const end = lastMoment(timeline);
  const summary = lab.summary(end.context);
  const ending = timeline.program.recorded?.fault ? 'Stopped' : ENDINGS[timeline.finish()];
  const facts: Fact[] = [
    ['Lab', `${lab.title} (${lab.id}, revision ${lab.revision})`],
    ['Steps of', codeOf(subject)],
    ...optionFacts(subject),
    ['Seed', String(run.seed)],
    ...input.filter(([, value]) => !value.includes('\n')),
    ['Events sent', timeline.events.join('; ')],
    ['Outcome', `${ending} after ${counted(timeline.last, 'step')}`],
    ['Fault', timeline.program.recorded?.fault ? end.caption : ''],
    ['Result', summary.includes('\n') ? '' : summary],
  ];
  const rows = facts.flatMap(([name, value]) => (value ? [[name, shortened(value, 2000)]] : []));
  const shown: Block[] = [
    ...(tables ?? []).flatMap(tableBlocks),
    ...(boards.every(isTypable) ? boards.map(codeBlock) : await startFigure()),
  ];
  const under = (text: string, blocks: readonly Block[]): Block[] =>
    blocks.length > 0 ? [{ kind: 'paragraph', text }, ...blocks] : [];
  return [
    ...tableBlocks([['Setting', 'Value'], ...rows]),
    ...(shown[0]?.kind === 'figure' ? shown : under('The input, as it was read:', shown)),
    ...listingBlocks(stated?.files ?? []),
    ...under('The result:', summary.includes('\n') ? [codeBlock(summary)] : []),
  ];
}

function isTypable(board: string): boolean {
  const lines = board.split('\n');
  return lines.length <= MOST_LINES && lines.every(({ length }) => length <= MOST_COLUMNS);
}

function tableBlocks(table: readonly (readonly string[])[]): Block[] {
  const more = table.length - 1 - MOST_ROWS;
  const text = `The saved run has ${counted(more, 'more row')}.`;
  const remark: Block[] = more > 0 ? [{ kind: 'paragraph', text }] : [];
  return [textTable(table.slice(0, MOST_ROWS + 1)), ...remark];
}

function codeBlock(text: string): Block {
  const lines = text.split('\n');
  const more =
    lines.length > MOST_LINES ? [`… and ${withCommas(lines.length - MOST_LINES)} more lines`] : [];
  return {
    kind: 'code',
    text: [...lines.slice(0, MOST_LINES).map((line) => shortened(line, 400)), ...more].join('\n'),
  };
}

/** A value's parts by name. A list of texts is a board, and a list of numbers a square. */
function factsIn(value: unknown, name: string): Fact[] {
  if (value === null || value === undefined) return [];
  const fact = (text: string): Fact[] => [[capitalised(name.trim()) || 'Input', text]];
  if (typeof value !== 'object')
    return fact(typeof value === 'string' ? value : JSON.stringify(value));
  const parts = Object.entries<unknown>(value as Record<string, unknown>);
  if (!Array.isArray(value)) return parts.flatMap(([key, part]) => factsIn(part, `${name} ${key}`));
  if (value.every((part) => typeof part === 'string')) return fact(value.join('\n'));
  if (value.every((part) => typeof part === 'number')) return fact(`(${value.join(', ')})`);
  return value.flatMap((part, index) =>
    factsIn(part, value.length > 1 ? `${name} ${index + 1}` : name),
  );
}
