import { availableParallelism } from 'node:os';
import { MAX_GAMES } from '../../../../machines/battleship/deal.ts';
import { parseBoards } from '../../../../machines/battleship/game-options.ts';
import { parseSeed, parseWholeNumber } from '../../../../machines/kit/whole-number.ts';
import { formatOf } from '../../../export/format.ts';
import { NOT_SANDBOXED, secondsOf, startChild } from '../../../node/child.ts';
import { exportHost } from '../../../node/export-host.ts';
import { writeWhole } from '../../../node/files.ts';
import { readCode } from '../../../node/read-code.ts';
import { newSandbox } from '../../../node/sandbox.ts';
import { print, printJson, showProgress, tell } from '../../../node/terminal.ts';
import { java } from '../../../sources/java/language.ts';
import type { Entrant } from '../../assignment.ts';
import { BOT_NAMES, parseBotName } from '../bots.ts';
import { MOST_FAULTS } from '../students/play-games.ts';
import { batchFor, playerOf } from '../students/players.ts';
import { bannerOf } from './banner.ts';
import { FILE_FORMATS, tournamentFile } from './files.ts';
import { ASSIGNMENT_GAMES } from './marks.ts';
import type { ChartKind } from './plot.ts';
import { runTournament } from './run.ts';
import type { Plan } from './run.ts';
import { standingOf } from './statistics.ts';
import { hireThread } from './thread.ts';

const MAX_WORKERS = 64;

export interface Flags {
  readonly bot?: readonly string[];
  readonly botCommand?: readonly string[];
  readonly timeout?: string;
  readonly games?: string;
  readonly seed?: string;
  readonly boards?: string;
  readonly workers?: string;
  readonly json?: true;
  readonly output?: readonly string[];
  readonly chart: ChartKind;
}

export async function tournament(flags: Flags): Promise<void> {
  const students = await studentsOf(flags);
  const named = [...(flags.bot ?? []), ...(flags.botCommand ?? [])];
  const plan: Plan = {
    bots:
      named.length > 0
        ? named.map((name) => (students.has(name) ? name : parseBotName(name)))
        : BOT_NAMES,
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
    hire(bot) {
      const student = students.get(bot);
      return student ? playerOf(student) : hireThread();
    },
    batchOf: (bot) => {
      const student = students.get(bot);
      return student && batchFor(student);
    },
    onProgress: (done, bot) =>
      showProgress(`Playing ${bot}: ${Math.floor(done * 100)}% (Ctrl+C cancels)`),
  }).finally(() => showProgress(''));

  if (flags.json) printJson({ bots: played.entries.map(standingOf) });
  else for (const entry of played.entries) print(bannerOf(entry, !students.has(entry.name)));
  for (const {
    name,
    faults: [fault],
    shots,
  } of played.entries) {
    if (!fault) continue;
    const unplayed =
      shots.at(-1) === 0 && shots.filter((taken) => taken === 0).length > MOST_FAULTS
        ? ` ${name} failed too often to play every game.`
        : '';
    tell(`${fault.message} (game ${fault.game}).${unplayed}`);
    process.exitCode = 1;
  }
  const entries = played.entries.filter(({ shots }) => shots.some(Boolean));
  for (const { name, format } of entries.length > 0 ? files : [])
    await writeWhole(
      name,
      await tournamentFile({ ...played, entries }, format, flags.chart, await exportHost()),
    );
  showProgress('');
}

async function studentsOf({
  bot = [],
  botCommand = [],
  timeout,
}: Flags): Promise<Map<string, Entrant>> {
  const students = new Map<string, Entrant>();
  const seconds = secondsOf(timeout);
  for (const file of bot.filter((name) => /[./\\]/.test(name)))
    students.set(file, { ...(await readCode(file, file)), sandbox: newSandbox() });
  if ([...students.keys()].some((name) => !java.isSource(name)))
    tell("A bot's file runs in a sandbox, whose times are not comparable with the built-in bots'.");
  for (const name of botCommand)
    students.set(name, { name, launch: () => startChild(name, { seconds }) });
  if (botCommand.length > 0) tell(NOT_SANDBOXED);
  return students;
}
