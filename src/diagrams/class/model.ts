/** UML's signs for public, protected and private. */
export type Visibility = '+' | '#' | '-';

export interface Attribute {
  readonly name: string;
  readonly type: string;
  readonly visibility: Visibility;
  readonly isStatic: boolean;
}

export interface Operation extends Attribute {
  /** A constructor has its class's name, and no `type`. */
  readonly parameters: readonly { readonly name: string; readonly type: string }[];
  readonly isAbstract: boolean;
}

export interface ClassInfo {
  readonly name: string;
  readonly kind: 'class' | 'abstract' | 'interface';
  readonly attributes: readonly Attribute[];
  readonly operations: readonly Operation[];
}

export interface Relation {
  readonly kind: 'extends' | 'implements' | 'association' | 'dependency';
  readonly from: string;
  readonly to: string;
  /** For an association: the attribute that holds it, and how many objects it holds. */
  readonly role?: string;
  readonly multiplicity?: string;
}

/** A lab's classes, as src/build/ extracts them from their source. */
export interface ClassModel {
  readonly classes: readonly ClassInfo[];
  readonly relations: readonly Relation[];
}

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
  const own = model.classes.find(({ name }) => name === className);
  if (own?.operations.some(({ name }) => name === operation)) return className;
  const parent = model.relations.find(({ kind, from }) => kind === 'extends' && from === className);
  return parent && ownerOf(model, parent.to, operation);
}

export function attributeText({ visibility, name, type }: Attribute): string {
  return `${visibility} ${name}${type && `: ${type}`}`;
}

export function operationText({ visibility, name, parameters, type }: Operation): string {
  const list = parameters.map((one) => `${one.name}${one.type && `: ${one.type}`}`).join(', ');
  return `${visibility} ${name}(${list})${type && `: ${type}`}`;
}
