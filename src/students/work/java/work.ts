import { InputError } from '../../../../machines/kit/input-error.ts';
import type { Work } from '../work.ts';
import { botProgram } from './bot-program.ts';
import { botsIn } from './bots.ts';
import type { Site } from './build.ts';
import { javaFilesOf } from './files.ts';
import { mainProgram } from './main-program.ts';
import { sourcesIn } from './sources.ts';

/** Finds a lab's assignment in a submission in Java, and compiles it. */
export async function javaWork(lab: string, entry: string, site: Site): Promise<Work> {
  const sources = await sourcesIn(site.files, await javaFilesOf(lab), site.jdk);
  if (sources.length === 0) throw new InputError('there is no .java file', 'ask for the source');
  const bots = botsIn(sources);
  const isForBots = lab === 'battleship' && bots.length > 0;
  return isForBots ? botProgram(sources, bots, site) : mainProgram(sources, entry, site);
}
