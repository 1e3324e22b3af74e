import { InputError } from '../../../../machines/kit/input-error.ts';
import { languageOf } from '../../../sources/languages.ts';
import type { Entrant } from '../../assignment.ts';
import type { Report } from '../tournament/job.ts';
import type { Player } from '../tournament/run.ts';
import { MOST_FAULTS, playGames } from './play-games.ts';
import { RemoteBot } from './remote-bot.ts';

/** Few enough for progress to show, and for a slow bot to answer in time. Python is the slower. */
export const batchFor = (entrant: Entrant): number =>
  'code' in entrant && languageOf(entrant.code.name)?.id === 'python' ? 10 : 50;

/** A student's bot as a tournament's player. Once it has failed too often, its other games stay unplayed. */
export function playerOf(entrant: Entrant): Player {
  const player = 'code' in entrant ? sandboxPlayer(entrant) : remotePlayer(entrant);
  let [faults, author] = [0, ''];
  return {
    stop: () => player.stop(),
    async play(job) {
      if (faults >= MOST_FAULTS)
        return { shots: new Uint16Array(), faults: [], author, milliseconds: 0 };
      const report = await player.play(job);
      faults += report.shots.length === 0 ? MOST_FAULTS : report.faults.length;
      return { ...report, author: (author ||= report.author) };
    },
  };
}

function sandboxPlayer({ code, beside, sandbox }: Extract<Entrant, { code: unknown }>): Player {
  return {
    stop() {},
    async play(job) {
      try {
        const data = { ...job, beside };
        return (await sandbox.do({ lab: 'battleship', task: 'batch', code, data })) as Report;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return {
          shots: new Uint16Array(),
          faults: [{ game: job.first, message: error.inFile(code.name) }],
          author: '',
          milliseconds: 0,
        };
      }
    },
  };
}

function remotePlayer({ name, launch }: Extract<Entrant, { launch: unknown }>): Player {
  const bot = new RemoteBot(launch);
  return {
    stop: () => bot.stop(),
    async play(job) {
      const start = performance.now();
      const played = await playGames(job, name, (fleet) => bot.play(fleet));
      return {
        ...played,
        author: bot.author,
        milliseconds: performance.now() - Math.max(start, bot.readyAt ?? 0),
      };
    },
  };
}
