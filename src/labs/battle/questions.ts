import { arithmeticOf } from '../../../machines/battle/blow.ts';
import { askedFighter, timeOf } from '../../../machines/battle/game.ts';
import type { Game } from '../../../machines/battle/game.ts';
import { lineUp } from '../../../machines/battle/line-up.ts';
import { latestBlow } from '../../../machines/battle/system.ts';
import { withCommas } from '../../../machines/kit/words.ts';
import type { Question } from '../../timeline/question.ts';
import type { Moment, Timeline } from '../../timeline/timeline.ts';
import { findLine, STRIDES } from './landmarks.ts';

/** Who acts next: as the loop starts, and after each event. What a hit leaves: once it is rolled. */
export function questionAt(moment: Moment<Game>, timeline: Timeline<Game>): Question | undefined {
  const { line } = moment;
  if (line === 'roll') return hpLeft(moment, timeline);
  return ['gameLoop', ...STRIDES.event].includes(line ?? '')
    ? nextActor(moment, timeline)
    : undefined;
}

function nextActor(
  { step, context }: Moment<Game>,
  timeline: Timeline<Game>,
): Question | undefined {
  const answerStep = findLine(timeline, step, ['pick', 'playable']);
  if (answerStep === undefined) return undefined;
  const then = timeline.momentAt(answerStep).context;
  const { label, place } = askedFighter(then).badge;
  const candidates = lineUp(context.battle).filter(
    (one) => one.isAlive() || one.badge.place === place,
  );
  if (candidates.length < 2) return undefined;
  const isTied = candidates.filter(({ sheet }) => sheet.timeOfMove <= timeOf(then)).length > 1;
  const tie = isTied
    ? ' Of those who are ready together, party 1 goes first, from the top down.'
    : '';
  // The dead are offered too: with a classic bug they act, and a dead one alone would tell.
  return {
    prompt: 'Who acts next?',
    choices: lineUp(context.battle).map(({ badge }) => badge.label),
    answer: label,
    reason: `${label} is the first to be ready, at time ${withCommas(timeOf(then))}.${tie}`,
    answerStep,
    veils: true,
  };
}

function hpLeft({ step, context }: Moment<Game>, timeline: Timeline<Game>): Question | undefined {
  const answerStep = findLine(timeline, step, STRIDES.event);
  const blow =
    answerStep === undefined ? undefined : latestBlow(timeline.momentAt(answerStep).context);
  if (answerStep === undefined || !blow?.hit || !context.event) return undefined;
  const [attacker, defender] = [context.event.getAttacker(), context.event.getDefender()];
  const [before, after] = [defender.getHp(), blow.hps[blow.defender] ?? 0];
  // The likely slips: no defense, no equipment, and hp below zero.
  const { attack, defense, damage } = blow.hit;
  const slips = [attack, attacker.getStrength() - defense, damage, 0].map(
    (loss) => before - Math.max(0, loss),
  );
  const choices = [...new Set([after, ...slips])].sort((one, other) => one - other);
  if (choices.length < 2) return undefined;
  const floor = damage > before ? ', and hp stops at 0' : '';
  return {
    prompt: `${attacker.badge.label} hits ${defender.badge.label}, who has ${withCommas(before)} hp. How many will be left?`,
    choices: choices.map(withCommas),
    answer: withCommas(after),
    reason: `Damage is attack less defense${floor}: ${attacker.badge.label} ${arithmeticOf(blow)}.`,
    answerStep,
  };
}
