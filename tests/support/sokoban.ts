import type { Session } from '../../machines/sokoban/session.ts';
import { lab } from '../../src/labs/sokoban/lab.ts';
import { newRun } from '../../src/timeline/new-run.ts';
import { lastMoment, timelineOf } from '../../src/timeline/run.ts';

export const rows = (...lines: string[]) => `${lines.join('\n')}\n`;

/** A game on a level's text, after these events. */
export function game(text: string, events: readonly string[] = [], options = {}) {
  const { run } = newRun(lab, { title: 'test', text }, options);
  const timeline = timelineOf(lab, { ...run, events: [...run.events, ...events] });
  const session = (): Session => lastMoment(timeline).context;
  const result = () =>
    lab.result(session()) as {
      solved: boolean;
      players: { position: number[]; moves: number; pushes: number }[];
      crates: number[][];
      refused: string[];
    };
  return { run, timeline, session, result };
}
