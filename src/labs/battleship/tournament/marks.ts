/** The professor's mean over 10,000 games. */
export const MARK_TO_BEAT = 80.19;
export const ASSIGNMENT_GAMES = 10_000;

/** The assignment's marks for a mean below each limit. Above 5 they are a bonus. */
export const SHOT_BANDS = [
  { below: 85, marks: 9 },
  { below: 95, marks: 7 },
  { below: 102, marks: 5 },
  { below: 110, marks: 4 },
  { below: 125, marks: 3 },
  { below: 150, marks: 2 },
  { below: 180, marks: 1 },
] as const;

/** Its marks for the milliseconds that 10,000 games take. */
const TIME_BANDS = [
  { below: 10_000, marks: 2 },
  { below: 15_000, marks: 1 },
] as const;

export function shotMarks(mean: number): number {
  return SHOT_BANDS.find(({ below }) => mean < below)?.marks ?? 0;
}

/** The time is scaled to 10,000 games. */
export function timeMarks(milliseconds: number, games: number): number {
  const scaled = (milliseconds * ASSIGNMENT_GAMES) / games;
  return TIME_BANDS.find(({ below }) => scaled < below)?.marks ?? 0;
}
