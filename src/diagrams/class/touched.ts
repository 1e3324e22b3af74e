import { parseLifeline } from '../../../machines/kit/message.ts';
import { isCalled } from '../../sources/class-model.ts';
import type { CallIndex } from '../../timeline/call-index.ts';
import type { ClassModel } from './model.ts';

/** The classes that sent or received a message in a range of steps, with those that they inherit from. */
export function touchedClasses(
  model: ClassModel,
  calls: CallIndex,
  from: number,
  to: number,
): ClassModel {
  const lifelines = new Set<string>();
  for (
    let id = calls.lastStartedBy(from - 1) + 1, last = calls.lastStartedBy(to);
    id <= last;
    id += 1
  ) {
    lifelines.add(calls.routeOf(id).from).add(calls.routeOf(id).to);
  }
  const called = [...new Set([...lifelines].map((one) => parseLifeline(one).className ?? ''))];
  const names = new Set(
    model.classes
      .filter((info) => called.some((one) => isCalled(info, one)))
      .map(({ name }) => name),
  );
  for (const name of names) {
    for (const { kind, from: child, to: parent } of model.relations)
      if (child === name && (kind === 'extends' || kind === 'implements')) names.add(parent);
  }
  return {
    classes: model.classes.filter(({ name }) => names.has(name)),
    relations: model.relations.filter(
      (relation) => names.has(relation.from) && names.has(relation.to),
    ),
  };
}
