import { isCalled } from '../../sources/class-model.ts';
import type { Attribute, ClassInfo, ClassModel, Operation } from '../../sources/class-model.ts';

export type * from '../../sources/class-model.ts';

/** For a name that the model itself gave, such as a relation's end. */
export function classNamed({ classes }: ClassModel, name: string): ClassInfo {
  return classes.find((info) => info.name === name) as ClassInfo;
}

/** The class whose definition of an operation runs: `className` itself, or the nearest above it. */
export function ownerOf(
  model: ClassModel,
  className: string,
  operation: string,
): string | undefined {
  const owners = model.classes
    .filter((info) => isCalled(info, className))
    .flatMap(({ name, operations }) => {
      if (operations.some((one) => one.name === operation)) return name;
      return model.relations
        .filter(({ kind, from }) => (kind === 'extends' || kind === 'implements') && from === name)
        .flatMap(({ to }) => ownerOf(model, to, operation) ?? [])
        .slice(0, 1);
    });
  // Where two classes of one name both have it, marking either might be wrong.
  return owners.length === 1 ? owners[0] : undefined;
}

/** A class's name with its type parameters, before what tells it from a namesake. */
export function headingOf({ name, typeParameters = '' }: ClassInfo): string {
  return name.replace(/(?= \()|$/, () => typeParameters);
}

export function attributeText({ visibility, name, type }: Attribute): string {
  return `${visibility} ${name}${type && `: ${type}`}`;
}

export function operationText({ visibility, name, parameters, type }: Operation): string {
  const list = parameters.map((one) => `${one.name}${one.type && `: ${one.type}`}`).join(', ');
  return `${visibility} ${name}(${list})${type && `: ${type}`}`;
}
