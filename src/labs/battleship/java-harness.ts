import { botSeed } from '../../../machines/battleship/deal.ts';
import { boardsOf } from '../../../machines/battleship/game-options.ts';
import type { JavaRecorder } from '../../node/java/recorder.ts';
import { errorOf } from '../../trace/fault.ts';
import type { SourceFile, Trace } from '../../trace/trace.ts';
import type { Board } from './program.ts';
import { JavaBot } from './students/java-bot.ts';
import { playGames } from './students/play-games.ts';
import type { Job, Report } from './tournament/job.ts';

interface Beside {
  readonly beside?: readonly SourceFile[];
}

export async function trace(
  code: SourceFile,
  { input, seed, isQuick, beside }: { input: Board; seed: number; isQuick?: boolean } & Beside,
  recorder: JavaRecorder,
): Promise<Trace> {
  const ownSeed = botSeed(seed, 'game' in input ? input.game : 1);
  const bot = new JavaBot(recorder, { code, beside, seed: ownSeed, isStepped: !isQuick });
  await bot.play(boardsOf({ ...input, seed })());
  return bot.finish();
}

/** Plays without stepping. One bot plays the whole batch, unless it has a fault. */
export async function batch(
  code: SourceFile,
  job: Job & Beside,
  recorder: JavaRecorder,
): Promise<Report> {
  const start = performance.now();
  let [bot, author] = [undefined as JavaBot | undefined, ''];
  const played = await playGames(job, code.name, async (fleet, game) => {
    const seed = botSeed(job.seed, game);
    bot ??= new JavaBot(recorder, { code, beside: job.beside, seed, isStepped: false });
    const shots = await bot.play(fleet);
    author ||= bot.author;
    if (shots !== undefined) return shots;
    const { fault } = await bot.finish();
    bot = undefined;
    throw fault ? errorOf(fault) : new Error('A game that is not won has a fault.');
  });
  await bot?.finish();
  return { ...played, author, milliseconds: performance.now() - start };
}
