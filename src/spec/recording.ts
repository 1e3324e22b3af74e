import type { Options } from '../timeline/run.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { stringParameter } from './scenario-text.ts';
import type { WrittenStep } from './scenario-text.ts';
import { SCENARIO_MAX_STEPS } from './world.ts';

// What the labs' `record` functions share.

export const givenStep = (text: string): WrittenStep => ({ keyword: 'Given', text });
export const whenStep = (text: string): WrittenStep => ({ keyword: 'When', text });
export const thenStep = (text: string): WrittenStep => ({ keyword: 'Then', text });

/** A scenario must stop where its run was stopped, and go as far as its run went. */
export function limitSteps(timeline: Timeline): WrittenStep[] {
  const matters = timeline.finish() === 'limit' || timeline.last >= SCENARIO_MAX_STEPS;
  return matters ? [givenStep(`the step limit is ${timeline.maxSteps}`)] : [];
}

export function optionSteps(options: Options): WrittenStep[] {
  return Object.entries(options).map(([name, value]) =>
    givenStep(`the option "${name}" is "${value}"`),
  );
}

/** A run that ends early, or never asks, leaves some of its events unused. */
export function usedEvents(timeline: Timeline): string[] {
  timeline.finish();
  return timeline.events.slice(0, timeline.eventsBy(timeline.last));
}

/** A `{string}` parameter cannot hold every backslash or a line break. */
export function isQuotable(text: string): boolean {
  return !/[\\\p{Cc}\p{Zl}\p{Zp}]/u.test(text);
}

/** The step `PHRASE "line"`, or `PHRASE these lines:` for a line that cannot be quoted. */
export function sending(line: string, phrase = 'I send'): WrittenStep {
  if (isQuotable(line)) return whenStep(`${phrase} ${stringParameter(line)}`);
  return { ...whenStep(`${phrase} these lines:`), table: [[line]] };
}

/** The check `PHRASE "text"`, or none for a text that cannot be quoted. */
export function saying(phrase: string, text: string): WrittenStep[] {
  return isQuotable(text) ? [thenStep(`${phrase} ${stringParameter(text)}`)] : [];
}

/** The steps that send a run's events, and leave the cursor at its last step. */
export function playingSteps(timeline: Timeline): WrittenStep[] {
  const sent = usedEvents(timeline).map((line) => sending(line));
  return sent.length > 0 ? sent : [whenStep('I run to the end')];
}
