import { EXAMPLE_WORLDS } from '../../../machines/dungeon/examples.ts';
import type { Game } from '../../../machines/dungeon/game.ts';
import { resultOf } from '../../../machines/dungeon/result.ts';
import {
  givenStep,
  limitSteps,
  optionSteps,
  saying,
  sending,
  thenStep,
  usedEvents,
} from '../../spec/recording.ts';
import type { WrittenStep } from '../../spec/scenario-text.ts';
import { lastMoment } from '../../timeline/run.ts';
import type { Run } from '../../timeline/run.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { WorldText } from './program.ts';

/** Each line with the start of its reply, and then where the game stands. */
export function record(
  { input, options }: Run<WorldText>,
  timeline: Timeline<Game>,
): WrittenStep[] {
  const { context } = lastMoment(timeline);
  const { location, gold, inventory, replies } = resultOf(context);
  const example = EXAMPLE_WORLDS.find(({ text }) => text === input);
  const opening = example
    ? givenStep(`the built-in dungeon example "${example.id}"`)
    : { ...givenStep('the dungeon world:'), docString: input.trim() };
  const turns = usedEvents(timeline).flatMap((line, turn) => {
    const [reply] = replies[turn]?.split('\n') ?? [];
    return [
      sending(line, 'the adventurer types'),
      ...(reply ? saying('the dungeon master says', reply) : []),
    ];
  });
  const endings = { won: 'the adventure is won', quit: 'the adventure has been abandoned' };
  return [
    ...limitSteps(timeline),
    opening,
    ...optionSteps(options),
    ...turns,
    ...saying('the adventurer is in', location),
    thenStep(`the adventurer has ${gold} gold`),
    ...(inventory.length > 0
      ? saying('the adventurer carries', inventory.join(', '))
      : [thenStep('the adventurer carries nothing')]),
    ...(context.ending ? [thenStep(endings[context.ending])] : []),
  ];
}
