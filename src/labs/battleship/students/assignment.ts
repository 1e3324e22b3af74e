import javaStarter from '../../../../java/battleship/MyBot.java?raw';
import { boardsOf } from '../../../../machines/battleship/game-options.ts';
import { newMatch } from '../../../../machines/battleship/match.ts';
import type { Match } from '../../../../machines/battleship/match.ts';
import { squaresOf } from '../../../../machines/battleship/placement.ts';
import { isOnBoard, pointName, squareOf } from '../../../../machines/battleship/rules.ts';
import type { Point } from '../../../../machines/battleship/rules.ts';
import { summary } from '../../../../machines/battleship/steps.ts';
import { faultOf } from '../../../trace/fault.ts';
import type { Fault } from '../../../trace/fault.ts';
import { spelledName, spelledTruth } from '../../../trace/spelling.ts';
import type { Spelling, Trace } from '../../../trace/trace.ts';
import type { Told } from '../../../trace/trace-source.ts';
import { TraceWriter } from '../../../trace/writer.ts';
import type { Assignment } from '../../assignment.ts';
import { labBot } from '../bots.ts';
import type { Board } from '../program.ts';
import pythonStarter from '../starter.py?raw';
import starter from '../starter.txt?raw';
import { shotMarks } from '../tournament/marks.ts';
import { runTournament } from '../tournament/run.ts';
import { standingOf } from '../tournament/statistics.ts';
import { batchFor, playerOf } from './players.ts';
import { RemoteBot } from './remote-bot.ts';

const GAME = 'battleship:BattleShip2';
const QUESTIONS = ['numberOfShipsSunk', 'allSunk', 'totalShotsTaken', 'getShipSizes'];

/** The answer is worked out again from the fleet, so an edited trace cannot claim a hit. */
function shoot(match: Match, target: Point, spelling?: Spelling): Told<Match> {
  const square = squareOf(target);
  const open = match.open.with(square, false);
  const ship = match.fleet.find((one) => squaresOf(one).includes(square));
  const repeated = !match.open[square];
  const wreck =
    !repeated && ship && squaresOf(ship).every((part) => !open[part]) ? ship : undefined;
  const wrecks = wreck ? [...match.wrecks, wreck] : match.wrecks;
  const shots = match.shots.append({ target, hit: !!ship, byHand: false, repeated, wreck });
  const afloat = match.fleet.filter((one) => !wrecks.includes(one));
  const wounded = afloat.flatMap(squaresOf).filter((part) => !open[part]);
  const sinking = wreck ? `, and sinks the ${wreck.length}-ship` : '';
  const answer = `${ship ? 'a hit' : 'a miss'}${repeated ? ' again, and it still counts' : sinking}`;
  return {
    context: {
      ...match,
      open,
      shots,
      wrecks,
      wounded,
      sunk: wrecks.length,
      afloat: afloat.map(({ length }) => length).sort(),
      looking: target,
    },
    caption: `Shot ${shots.length} at ${pointName(target)} is ${answer}.`,
    call: { to: GAME, values: [pointName(target)], result: spelledTruth(!!ship, spelling) },
  };
}

export const assignment: Assignment<Board, Match> = {
  entry: 'fireShot',
  hasQuickTrace: true,
  starters: [
    { name: 'bot.ts', text: starter },
    { name: 'bot.py', text: pythonStarter },
    { name: 'MyBot.java', text: javaStarter },
  ],
  given: [
    {
      name: 'BattleShip2',
      fields: [],
      methods: [
        { name: 'shoot', parameters: ['shot'] },
        ...QUESTIONS.map((name) => ({ name, parameters: [] })),
      ],
    },
  ],
  first: ({ input, seed }) =>
    newMatch({
      fleet: boardsOf({ ...input, seed })(),
      bot: labBot('random', 0),
      byHand: false,
      showFleet: true,
    }),
  apply(match, name, [first = '', second], { spelling }) {
    const target = { x: Number(first), y: Number(second) };
    if (name === 'shoot' && isOnBoard(target)) return shoot(match, target, spelling);
    return {
      context: match,
      caption: `${spelledName(name, spelling)}() is ${first}.`,
      call: { to: GAME, values: [], result: first },
    };
  },
  last: (match) => ({ context: { ...match, looking: undefined }, caption: summary(match) }),
  squareOf: ({ looking }) => looking && [looking.y, looking.x],
  movesMade: ({ shots }) => shots.length,
  async traceProgram(name, launch, { input, seed }) {
    const writer = new TraceWriter();
    const ended = (fault?: Fault): Trace => writer.finish('log', { name, text: '' }, [], fault);
    const bot = new RemoteBot(launch);
    return bot
      .play(boardsOf({ ...input, seed })(), (x, y) => writer.add(['lab', 0, 'shoot', [x, y]]))
      .then(
        () => ended(),
        (error: unknown) => ended(faultOf(error)),
      )
      .finally(() => bot.stop());
  },
  unrunGrades: {
    author: '',
    games: 0,
    'mean shots': '',
    'standard error': '',
    'shot marks': 0,
    'game fault': '',
  },
  async grade(entrant, games, pause) {
    const venue = {
      cores: 1,
      hire: () => playerOf(entrant),
      batchOf: () => batchFor(entrant),
      onProgress: pause,
    };
    const [entry] = (
      await runTournament({ bots: ['student'], games, boards: 'classic', seed: 1 }, venue)
    ).entries;
    if (!entry) throw new Error('A tournament of one bot has one entry.');
    const { mean, standardError, games: finished } = standingOf(entry);
    const [fault] = entry.faults;
    const rounded = (value: number): number | string =>
      finished > 0 ? Math.round(value * 100) / 100 : '';
    return {
      author: entry.author,
      games: finished,
      'mean shots': rounded(mean),
      'standard error': rounded(standardError),
      'shot marks': fault ? 0 : shotMarks(mean),
      'game fault': fault ? `game ${fault.game}: ${fault.message}` : '',
    };
  },
};
