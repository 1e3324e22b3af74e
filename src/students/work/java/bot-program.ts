import { InputError } from '../../../../machines/kit/input-error.ts';
import { distinct, isSetAside, preferring, theOnly } from '../../../sources/choosing.ts';
import type { Work } from '../work.ts';
import { botNamed, EXAMPLE, isSample, SIGNS_OF_ANSWER } from './bots.ts';
import type { Bot } from './bots.ts';
import { build } from './build.ts';
import type { Site, Start } from './build.ts';
import { classOf, programsIn, reachOf } from './reach.ts';
import type { Reach } from './reach.ts';
import { recorded } from './recorded.ts';
import { isMisnamedCopy, qualified } from './sources.ts';
import type { Source } from './sources.ts';

const START_BOT = 'battleship.StartBot';
/** The course calls the class that is to be run A5, A6, Assignment6 and so on. */
const COURSE_MAIN = /^(A|Assignment)_?\d/;
/** A `main` that uses one of these may end early for want of what only its author gives it. */
const NEEDS_ITS_AUTHOR = ['System.in', "main's arguments", 'forName', 'getProperty', 'JOptionPane'];

/** The work of a submission that has bots: the one that its `main` plays, or else its only one. */
export async function botProgram(
  all: readonly Source[],
  bots: readonly Bot[],
  site: Site,
): Promise<Work> {
  const main = mainOf(all, bots);
  if (!main) return alone(bots, all, site);
  const named = botsOf(main, bots);
  if (named.length === 0 && main.names.has(EXAMPLE)) checkNoneIsOverlooked(main, EXAMPLE, bots);
  const [likeliest] = preferring(named, ...SIGNS_OF_ANSWER);
  const start = await build(main, (likeliest?.source ?? main.root).name, site);
  const mainClass = encodeURIComponent(classOf(main));
  const { played, hasCrashed } = await rehearse(start, mainClass, main.sources);
  if (played.size === 0) {
    const isOwnCrash = hasCrashed && !NEEDS_ITS_AUTHOR.some((name) => main.names.has(name));
    if (!isOwnCrash) return alone(named.length > 0 ? named : bots, all, site);
    return workOf(likeliest?.source ?? main.root, start, ['play', mainClass, '-']);
  }
  const bot = theOnly(preferring([...played.keys()], ...SIGNS_OF_ANSWER), nameOf, 'the bot');
  if (isSample(bot)) checkNoneIsOverlooked(main, bot.type, bots);
  const work = workOf(bot.source, start, ['play', mainClass, played.get(bot) ?? '']);
  return { ...work, stepped: recorded(bot.source, main, site) };
}

const nameOf = ({ source, type }: Bot): string => `${type} in ${source.name}`;

const botsOf = ({ sources }: Reach, bots: readonly Bot[]): Bot[] =>
  bots.filter(({ source }) => sources.includes(source));

function workOf({ name }: Source, start: Start, words: readonly string[]): Work {
  return { file: name, entrant: { name, launch: () => start([START_BOT, ...words]) } };
}

/**
 * The `main` that starts a game, but for our starter's, which says nothing of the student's choice.
 * Several are one, if they have the same bots.
 */
function mainOf(all: readonly Source[], bots: readonly Bot[]): Reach | undefined {
  const mains = preferring(
    programsIn(all).filter(({ root, names }) => !root.isStarter && names.has('new BattleShip2')),
    ({ root }) => !isSetAside(root.name),
    (one) => !botsOf(one, bots).every(isSample),
    ({ type }) => COURSE_MAIN.test(type),
    ({ root, type }) => !isMisnamedCopy(root, type, all),
  );
  if (mains.length === 0) return undefined;
  const keyOf = (one: Reach): string =>
    botsOf(one, bots)
      .map(({ source }) => source.digest)
      .sort()
      .join();
  return theOnly(distinct(mains, keyOf), ({ root }) => root.name, 'the program');
}

/**
 * Runs `main` with no game played, since only that tells which bots it would play. Each comes with
 * its encoded name.
 */
async function rehearse(
  start: Start,
  mainClass: string,
  sources: readonly Source[],
): Promise<{ played: Map<Bot, string>; hasCrashed: boolean }> {
  const child = start([START_BOT, 'list', mainClass], '');
  const names = new Set<string>();
  let hasCrashed = false;
  try {
    for (let line = await child.line(); line !== undefined; line = await child.line())
      if (line.startsWith('bot ')) names.add(line.slice('bot '.length));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    hasCrashed = true;
  }
  const played = new Map<Bot, string>();
  for (const name of names) {
    const bot = botNamed(decodeURIComponent(name), sources);
    if (bot) played.set(bot, name);
  }
  return { played, hasCrashed };
}

/** A student who wrote a bot, and forgot to name it, has earned neither its marks for sure nor the sample's. */
function checkNoneIsOverlooked(main: Reach, sample: string, bots: readonly Bot[]): void {
  const own = bots.find((bot) => !isSample(bot));
  if (own)
    throw new InputError(
      `${main.root.name} plays ${sample}, the bot that was handed out, and not ${nameOf(own)}`,
      'name the bot to mark in main',
    );
}

async function alone(bots: readonly Bot[], all: readonly Source[], site: Site): Promise<Work> {
  const likely = preferring(
    bots,
    ...SIGNS_OF_ANSWER,
    ({ source, type }) => !isMisnamedCopy(source, type, all),
  );
  const left = distinct(likely, ({ source, type }) => type + source.digest);
  const { source, type } = theOnly(left, nameOf, 'the bot, and no main says which');
  const reach = reachOf(source, type, all);
  const start = await build(reach, source.name, site);
  const work = workOf(source, start, ['alone', encodeURIComponent(qualified(source, type))]);
  return { ...work, stepped: recorded(source, reach, site) };
}
