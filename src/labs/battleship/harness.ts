import { botSeed } from '../../../machines/battleship/deal.ts';
import { boardsOf } from '../../../machines/battleship/game-options.ts';
import type { Fleet } from '../../../machines/battleship/placement.ts';
import { SHIP_SIZES } from '../../../machines/battleship/rules.ts';
import { InputError } from '../../../machines/kit/input-error.ts';
import { seeded } from '../../../machines/kit/random.ts';
import { assignmentBox, traceOf } from '../../sandbox/harness.ts';
import { Breakdown } from '../../sandbox/runtime.ts';
import type { Box, Runtime } from '../../sandbox/runtime.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import type { Setup } from './guest.ts';
import python from './guest.py?raw';
import javascript from './guest.ts?guest';
import type { Board } from './program.ts';
import { playGames } from './students/play-games.ts';
import { Referee } from './students/referee.ts';
import type { Job, Report } from './tournament/job.ts';

/** The budget of one game. Counting every placement at every shot takes a tenth of it. Stepping costs more. */
const [PLAIN_BUDGET, STEPPED_BUDGET] = [3000, 30_000];
const guests = { javascript, python };

/** Joins a box to the referee of whichever game it is playing. */
class Table {
  private referee: Referee | undefined;

  readonly answer = (name: string, x: unknown, y: unknown): number => {
    if (name !== 'shoot') return 0;
    const hit = this.referee?.shoot(Number(x), Number(y));
    return hit === undefined ? -1 : Number(hit) + 2 * (this.referee?.game.numberOfShipsSunk() ?? 0);
  };

  play(box: Box, fleet: Fleet, seed: number, budget: number): number {
    const referee = (this.referee = new Referee(fleet));
    try {
      box.do('play', { random: seeded(seed), sizes: SHIP_SIZES } satisfies Setup, budget);
    } catch (error) {
      if (error instanceof InputError && !(error instanceof Breakdown))
        referee.checkShots(error.place);
      throw error;
    }
    return referee.score();
  }
}

export function trace(
  code: SourceFile,
  { input, seed, isQuick }: { input: Board; seed: number; isQuick?: boolean },
  runtime: Runtime,
): Promise<Trace> {
  const table = new Table();
  return traceOf(
    runtime,
    assignmentBox(code, { guests, answer: table.answer, isStepped: !isQuick }),
    (box) => {
      const budget = isQuick ? PLAIN_BUDGET : STEPPED_BUDGET;
      box.do('make', true, budget);
      table.play(
        box,
        boardsOf({ ...input, seed })(),
        botSeed(seed, 'game' in input ? input.game : 1),
        budget,
      );
    },
  );
}

/** Plays without stepping. One bot plays the whole batch, unless it breaks its box. */
export async function batch(code: SourceFile, job: Job, runtime: Runtime): Promise<Report> {
  const start = performance.now();
  const table = new Table();
  let [box, author] = [undefined as Box | undefined, ''];
  const played = await playGames(job, code.name, async (fleet, game) => {
    try {
      if (!box) {
        const made = await runtime(
          assignmentBox(code, { guests, answer: table.answer, isStepped: false }),
        );
        author = String(made.do('make', false, PLAIN_BUDGET));
        box = made;
      }
      return table.play(box, fleet, botSeed(job.seed, game), PLAIN_BUDGET);
    } catch (error) {
      if (error instanceof Breakdown) box = undefined;
      throw error;
    }
  });
  return { ...played, author, milliseconds: performance.now() - start };
}
