import type { ClassOutline } from '../trace/trace.ts';
import type { Attribute, ClassModel } from './class-model.ts';

function member(name: string): Attribute {
  return { name, type: '', visibility: name.startsWith('#') ? '-' : '+', isStatic: false };
}

/** Classes that have no source, such as those that an assignment gives. */
export function outlinedModel(outlines: readonly ClassOutline[]): ClassModel {
  const unique = outlines.filter(
    ({ name }, index) => outlines.findIndex((one) => one.name === name) === index,
  );
  const has = (name: string | undefined): name is string => unique.some((one) => one.name === name);
  return {
    classes: unique.map(({ name, fields, methods }) => ({
      name,
      kind: 'class',
      attributes: fields.map(member),
      operations: methods.map((method) => ({
        ...member(method.name),
        isAbstract: false,
        parameters: method.parameters.map((parameter) => ({ name: parameter, type: '' })),
      })),
    })),
    relations: unique.flatMap(({ name, parent }) =>
      has(parent) && parent !== name ? [{ kind: 'extends' as const, from: name, to: parent }] : [],
    ),
  };
}
