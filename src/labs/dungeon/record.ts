import { EXAMPLE_WORLDS } from '../../../machines/dungeon/examples.ts';
import type { Game } from '../../../machines/dungeon/game.ts';
import { resultOf } from '../../../machines/dungeon/result.ts';
import { stringParameter } from '../../spec/scenario-text.ts';
import type { WrittenStep } from '../../spec/scenario-text.ts';
import { lastMoment } from '../../timeline/run.ts';
import type { Run } from '../../timeline/run.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { WorldText } from './program.ts';

/** A `{string}` parameter cannot hold every backslash or a line break. */
const isQuotable = (text: string): boolean => !/[\\\p{Cc}\p{Zl}\p{Zp}]/u.test(text);

const then = (text: string): WrittenStep => ({ keyword: 'Then', text });

/** Each line with the start of its reply, and then where the game stands. */
export function record(
  { input, options }: Run<WorldText>,
  timeline: Timeline<Game>,
): WrittenStep[] {
  const { context } = lastMoment(timeline);
  const { location, gold, inventory, replies } = resultOf(context);
  const example = EXAMPLE_WORLDS.find(({ text }) => text === input);
  const opening: WrittenStep = example
    ? { keyword: 'Given', text: `the built-in dungeon example "${example.id}"` }
    : { keyword: 'Given', text: 'the dungeon world:', docString: input.trim() };
  const settings = Object.entries(options).map(([name, value]): WrittenStep => ({
    keyword: 'Given',
    text: `the option "${name}" is "${value}"`,
  }));
  const turns = replies.flatMap((reply, turn) => [
    typing(context.lines.get(turn) ?? ''),
    ...saying('the dungeon master says', reply.split('\n')[0] ?? ''),
  ]);
  const endings = { won: 'the adventure is won', quit: 'the adventure has been abandoned' };
  return [
    opening,
    ...settings,
    ...turns,
    ...saying('the adventurer is in', location),
    then(`the adventurer has ${gold} gold`),
    ...(inventory.length > 0
      ? saying('the adventurer carries', inventory.join(', '))
      : [then('the adventurer carries nothing')]),
    ...(context.ending ? [then(endings[context.ending])] : []),
  ];
}

function typing(line: string): WrittenStep {
  if (isQuotable(line))
    return { keyword: 'When', text: `the adventurer types ${stringParameter(line)}` };
  return { keyword: 'When', text: 'the adventurer types these lines:', table: [[line]] };
}

function saying(phrase: string, text: string): WrittenStep[] {
  return isQuotable(text) ? [then(`${phrase} ${stringParameter(text)}`)] : [];
}
