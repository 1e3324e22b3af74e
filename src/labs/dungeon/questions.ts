import { labelsByCommand } from '../../../machines/dungeon/classes/command.ts';
import type { Game } from '../../../machines/dungeon/game.ts';
import { matching } from '../../../machines/dungeon/names.ts';
import { roomOf } from '../../../machines/dungeon/world.ts';
import { quoted } from '../../../machines/kit/words.ts';
import type { Question } from '../../timeline/question.ts';
import type { Moment, Timeline } from '../../timeline/timeline.ts';

const NONE = 'None';

export function dungeonQuestion(
  moment: Moment<Game>,
  timeline: Timeline<Game>,
): Question | undefined {
  const { step, line, context } = moment;
  if (line === 'parse') return whichCommand(moment, timeline);
  if (line !== 'lookUp' || !context.turn?.command || !timeline.has(step + 1)) return undefined;
  const runs = timeline.lineAt(step + 1);
  if (runs === 'buy' || runs === 'sell') return howMuchGold(moment, timeline);
  return runs === 'move' ? whereNext(moment, timeline) : undefined;
}

/** The look-up is the next step. The one after it runs the command, or says why not. */
function whichCommand(
  { step, context }: Moment<Game>,
  timeline: Timeline<Game>,
): Question | undefined {
  if (!timeline.has(step + 2)) return undefined;
  const [lookUp, outcome] = [timeline.momentAt(step + 1), timeline.momentAt(step + 2)];
  const command = lookUp.context.turn?.command;
  const ran = command && outcome.line === command.id;
  const names = [...labelsByCommand(context.commands).keys()].map(({ className }) => className);
  // Four commands are few enough for a projector, and the one that was looked up is among them.
  const first = Math.max(
    0,
    Math.min(names.length - 4, names.indexOf(command?.className ?? '') - (step % 4)),
  );
  return {
    prompt: `The player typed ${quoted(context.turn?.line ?? '')}. Which command object runs?`,
    choices: [...names.slice(first, first + 4), NONE],
    answer: ran ? command.className : NONE,
    reason: command && !ran ? outcome.caption : lookUp.caption,
    answerStep: command && !ran ? outcome.step : lookUp.step,
  };
}

function howMuchGold(
  { step, context }: Moment<Game>,
  timeline: Timeline<Game>,
): Question | undefined {
  const end = responseAfter(step, timeline);
  if (!end) return undefined;
  const { world, here, gold, pack, stocks, turn } = context;
  const wares = stocks.get(here) ?? roomOf(world, here).stock ?? [];
  const [item] = matching(turn?.input?.name ?? '', [...pack, ...wares]);
  if (!item?.price) return undefined;
  const amounts = new Set([gold - item.price, gold, gold + item.price, end.context.gold]);
  const facts = `The player has ${gold} gold, and ${quoted(item.name)} is priced at ${item.price}.`;
  return {
    prompt: `${facts} How much gold after ${quoted(turn?.line ?? '')}?`,
    choices: [...amounts].sort((one, other) => one - other).map(String),
    answer: String(end.context.gold),
    reason: end.context.turn?.response?.message ?? end.caption,
    answerStep: end.step,
  };
}

function whereNext(
  { step, context }: Moment<Game>,
  timeline: Timeline<Game>,
): Question | undefined {
  const end = responseAfter(step, timeline);
  const { world, here, visited, turn } = context;
  // Only places already on the map make fair choices.
  const near = roomOf(world, here).passages.map(({ to }) => to);
  const known = [...new Set([here, ...near])].filter((id) => visited.get(id));
  if (!end || known.length < 2 || !known.includes(end.context.here)) return undefined;
  return {
    prompt: `Where is the player after ${quoted(turn?.line ?? '')}?`,
    choices: known.map((id) => roomOf(world, id).name),
    answer: roomOf(world, end.context.here).name,
    reason: end.context.turn?.response?.message.split('\n')[0] ?? end.caption,
    answerStep: end.step,
  };
}

function responseAfter(step: number, timeline: Timeline<Game>): Moment<Game> | undefined {
  for (let later = step + 1; timeline.has(later); later += 1) {
    if (timeline.lineAt(later) === 'respond') return timeline.momentAt(later);
  }
  return undefined;
}
