import { availableParallelism } from 'node:os';
import { BOT_NAMES, parseBotName } from '../../../../machines/battleship/bots.ts';
import { MAX_GAMES } from '../../../../machines/battleship/deal.ts';
import { parseBoards } from '../../../../machines/battleship/game-options.ts';
import { bannerOf } from '../../../../machines/battleship/tournament/banner.ts';
import { ASSIGNMENT_GAMES } from '../../../../machines/battleship/tournament/marks.ts';
import { standingOf } from '../../../../machines/battleship/tournament/statistics.ts';
import { parseSeed, parseWholeNumber } from '../../../../machines/kit/whole-number.ts';
import { formatOf } from '../../../export/format.ts';
import { exportHost } from '../../../node/export-host.ts';
import { writeWhole } from '../../../node/files.ts';
import { print, printJson, showProgress } from '../../../node/terminal.ts';
import { FILE_FORMATS, tournamentFile } from './files.ts';
import type { ChartKind } from './plot.ts';
import { runTournament } from './run.ts';
import type { Plan } from './run.ts';
import { hireThread } from './thread.ts';

const MAX_WORKERS = 64;

export interface Flags {
  readonly bot?: readonly string[];
  readonly games?: string;
  readonly seed?: string;
  readonly boards?: string;
  readonly workers?: string;
  readonly json?: true;
  readonly output?: readonly string[];
  readonly chart: ChartKind;
}

export async function tournament(flags: Flags): Promise<void> {
  const plan: Plan = {
    bots: flags.bot?.map(parseBotName) ?? BOT_NAMES,
    games: parseWholeNumber(flags.games ?? String(ASSIGNMENT_GAMES), '--games', 1, MAX_GAMES),
    seed: parseSeed(flags.seed ?? '1'),
    boards: parseBoards(flags.boards ?? 'seeded'),
  };
  const cores =
    flags.workers === undefined
      ? availableParallelism()
      : parseWholeNumber(flags.workers, '--workers', 1, MAX_WORKERS);
  const files = (flags.output ?? []).map((name) => ({
    name,
    format: formatOf(name, FILE_FORMATS),
  }));

  const played = await runTournament(plan, {
    cores,
    hire: hireThread,
    onProgress: (done, bot) =>
      showProgress(`Playing ${bot}: ${Math.floor(done * 100)}% (Ctrl+C cancels)`),
  }).finally(() => showProgress(''));

  if (flags.json) printJson({ bots: played.entries.map(standingOf) });
  else for (const entry of played.entries) print(bannerOf(entry));
  for (const { name, format } of files)
    await writeWhole(name, await tournamentFile(played, format, flags.chart, await exportHost()));
  showProgress('');
}
