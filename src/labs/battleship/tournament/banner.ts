import { counted, withCommas } from '../../../../machines/kit/words.ts';
import { builtInName } from '../bots.ts';
import { ASSIGNMENT_GAMES, MARK_TO_BEAT, shotMarks, timeMarks } from './marks.ts';
import { gameWith, standingOf } from './statistics.ts';
import type { Entry } from './statistics.ts';

const RULE = '-'.repeat(72);

/** One bot's results, as the assignment reports them, with its marks. Only a built-in bot's time can be marked. */
export function bannerOf(entry: Entry, isBuiltIn = true): string {
  const [fault] = entry.faults;
  const rows: (readonly [string, string])[] = [
    ['Judged', isBuiltIn ? builtInName(entry.name) : entry.name],
    ['Author', entry.author],
    ...scoreRows(entry, isBuiltIn),
  ];
  if (fault) {
    const games = counted(entry.faults.length, 'game');
    rows.push(['Faults', `${games}; in game ${fault.game}, ${fault.message}`]);
  }
  const lines = rows.map(([label, value]) => `${label.padEnd(15)} : ${value}`);
  return [RULE, `B A T T L E S H I P - Results for ${entry.name}`, RULE, ...lines].join('\n');
}

function scoreRows(entry: Entry, isTimed: boolean): [string, string][] {
  const { games, mean, standardError, min, max, milliseconds } = standingOf(entry);
  if (games === 0) return [];
  const game = (shots: number): string => `${shots} (game ${gameWith(entry, shots)})`;
  const lead = MARK_TO_BEAT - mean;
  const error = games > 1 ? ` ± ${standardError.toFixed(2)}` : '';
  const scaled = games === ASSIGNMENT_GAMES ? '' : ', scaled to 10,000 games';
  return [
    ['Mean', `${mean.toFixed(2)}${error} shots over ${counted(games, 'game')}`],
    [`Against ${MARK_TO_BEAT}`, `${Math.abs(lead).toFixed(2)} ${lead > 0 ? 'fewer' : 'more'}`],
    ['Best and worst', `${game(min)} and ${game(max)}`],
    ['Time', `${withCommas(Math.round(milliseconds))} ms, summed over the workers`],
    [
      'Marks for shots',
      entry.faults.length > 0
        ? '0, since it did not finish every game'
        : `${shotMarks(mean)} of 9, of which 4 are a bonus`,
    ],
    [
      'Marks for time',
      isTimed
        ? `${timeMarks(milliseconds, entry.shots.length)} of 2${scaled}`
        : "none: its time is not comparable with a built-in bot's",
    ],
  ];
}
