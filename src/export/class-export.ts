import { InputError } from '../../machines/kit/input-error.ts';
import { fullBox } from '../diagrams/class/box.ts';
import { classFigure } from '../diagrams/class/figure.ts';
import { layOutInFull } from '../diagrams/class/layout.ts';
import type { ClassModel } from '../diagrams/class/model.ts';
import { figureFiles } from './export-view.ts';
import { formatOf } from './format.ts';
import { themeNamed } from './request.ts';
import type { ExportRequest } from './request.ts';
import type { Host, OutputFile } from './subject.ts';
import { classText, finishedText, NOTATIONS } from './text/diagram-text.ts';

const NEEDS_RUN = ['step', 'range', 'filmstrip', 'slides', 'every'] as const;

/** Refuses what sources alone cannot give. */
export function checkClassRequest(request: ExportRequest): void {
  const flag = NEEDS_RUN.find((name) => request[name] !== undefined);
  const needy = request.view === 'class' ? flag && `--${flag}` : 'this view';
  if (needy)
    throw new InputError(
      `${needy} needs a run, and sources alone give only the class diagram`,
      'save one with chalkstep run program PATH -o NAME.run.json, and export that',
    );
}

/** The class diagram of a program that has not run, so nothing in it is marked. */
export async function exportClasses(
  model: ClassModel,
  request: ExportRequest,
  name: string,
  host: Host,
): Promise<OutputFile[]> {
  const format = formatOf(name, ['svg', 'png', 'pdf', 'mmd', 'puml']);
  if (model.classes.length === 0)
    throw new InputError('these sources declare no class', 'check that they were saved');
  if (format === 'mmd' || format === 'puml')
    return [
      { name, content: finishedText(classText(model, NOTATIONS[format]), 'class', format, host) },
    ];
  const activity = { open: new Map<string, string>(), subject: undefined };
  const pen = { activity, step: 0, theme: themeNamed(request.theme) };
  const figure = classFigure(model, await layOutInFull(model), fullBox, pen);
  return figureFiles([{ ...figure, title: 'Class diagram' }], request, name, format, host);
}
