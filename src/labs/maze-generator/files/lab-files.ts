import { InputError } from '../../../../machines/kit/input-error.ts';
import type { Site } from '../../../../machines/maze-generator/site.ts';
import type { Moment } from '../../../timeline/timeline.ts';
import type { LabFile } from '../../lab.ts';
import { mazeCsv, mazeText } from './maze-file.ts';

const LATER = 'choose a later step, such as the last';

export const GENERATOR_FILES: readonly LabFile<Site>[] = [
  { id: 'mesh', title: 'Mesh', extensions: ['glb', 'obj'], make: meshFile },
  { id: 'maze', title: 'Maze', extensions: ['txt', 'csv'], make: mazeFile },
];

async function meshFile({ context, step }: Moment<Site>, extension: string): Promise<Uint8Array> {
  if (context.mesh.quads.floor === 0)
    throw new InputError(`the mesh has no quads yet at step ${step}`, LATER);
  if (extension === 'obj') return (await import('./obj.ts')).objFile(context);
  return (await import('./glb.ts')).glbFile(context);
}

function mazeFile({ context, step }: Moment<Site>, extension: string): Promise<string> {
  if (context.dug.length === 0)
    return Promise.reject(new InputError(`nothing is dug yet at step ${step}`, LATER));
  return Promise.resolve(extension === 'csv' ? mazeCsv(context) : mazeText(context));
}
