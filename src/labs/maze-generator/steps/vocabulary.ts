import { drawnGrid } from '../../../../machines/maze-generator/result.ts';
import type { Site } from '../../../../machines/maze-generator/site.ts';
import { givenStep, limitSteps, thenStep, whenStep } from '../../../spec/recording.ts';
import type { WrittenStep } from '../../../spec/scenario-text.ts';
import { lastMoment } from '../../../timeline/run.ts';
import type { Run } from '../../../timeline/run.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import type { Lab, Vocabulary } from '../../lab.ts';
import { actionSteps } from './actions.ts';
import { gridSteps } from './grid.ts';
import { meshSteps } from './mesh.ts';

export function vocabularyOf(lab: Lab<null, Site>): Vocabulary<null, Site> {
  return { steps: [...actionSteps(lab), ...gridSteps(lab), ...meshSteps(lab)], record };
}

function record({ seed, options }: Run<null>, timeline: Timeline<Site>): WrittenStep[] {
  const site = lastMoment(timeline).context;
  const settings = [
    `a solid grid of ${site.rows} rows and ${site.cols} columns`,
    `the seed is ${seed}`,
    ...(site.loops > 0 ? [`the digger is to open ${site.loops} extra walls`] : []),
    ...(options.bug ? [`the option "bug" is "${options.bug}"`] : []),
  ];
  return [
    ...settings.map(givenStep),
    // Opening the grid lifts the limit, so this comes after it.
    ...limitSteps(timeline),
    whenStep(timeline.status === 'done' ? 'I build the mesh' : 'I run to the end'),
    { ...thenStep('the dug grid is:'), docString: drawnGrid(site).join('\n') },
    thenStep(`the floor sub-mesh has ${site.mesh.quads.floor} quads`),
    thenStep(`the wall sub-mesh has ${site.mesh.quads.wall} quads`),
  ];
}
