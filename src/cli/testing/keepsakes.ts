import { join } from 'node:path';
import { LIGHT } from '../../diagrams/drawing/theme.ts';
import { viewsOf } from '../../diagrams/view.ts';
import { svgOf } from '../../export/svg.ts';
import type { Parts } from '../../labs/lab.ts';
import { writeWhole } from '../../node/files.ts';
import type { Opened } from '../../spec/world.ts';
import { uniqueStems } from '../../timeline/file-names.ts';
import { writeRunFile } from '../../timeline/run-file.ts';
import type { CucumberWorld } from './support.ts';

/** Attaches the board and the sequence diagram of the moment at which a scenario failed. */
export async function attachFigures(world: CucumberWorld): Promise<void> {
  if (!world.opened) return;
  const { timeline, moment } = world;
  for (const view of viewsOf(world.opened.parts as Parts).slice(0, 2)) {
    const scene = {
      timeline,
      moment,
      theme: LIGHT,
      medium: 'print',
      folding: { folded: true },
      flagged: [],
    } as const;
    const svg = svgOf((await view.prepare(timeline)).figure(scene), LIGHT);
    world.attach(Buffer.from(svg), {
      mediaType: 'image/svg+xml',
      fileName: `${view.id}-step-${moment.step}.svg`,
    });
  }
}

/** Saves runs in a folder, each under its scenario's name. */
export function runSaver(folder: string): (name: string, opened: Opened) => Promise<void> {
  const stemFor = uniqueStems();
  return (name, { lab, run, timeline }) =>
    writeWhole(join(folder, `${stemFor(name)}.run.json`), writeRunFile(lab, run, timeline));
}
