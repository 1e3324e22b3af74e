/** UML's signs for public, protected, private and package. */
export type Visibility = '+' | '#' | '-' | '~';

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
  /** A `module` is a file, and has the functions that are no methods. */
  readonly kind: 'class' | 'abstract' | 'interface' | 'enumeration' | 'module';
  /** With their brackets, as the language writes them. */
  readonly typeParameters?: string;
  /** What its language says beside its kind, such as `record`, `dataclass` or `extends Exception`. */
  readonly stereotypes?: readonly string[];
  readonly attributes: readonly Attribute[];
  readonly operations: readonly Operation[];
}

export interface Relation {
  /** A class `nests` those that are declared inside it. */
  readonly kind: 'extends' | 'implements' | 'association' | 'dependency' | 'nests';
  readonly from: string;
  readonly to: string;
  /** For an association: the attribute that holds it, and how many objects it holds. */
  readonly role?: string;
  readonly multiplicity?: string;
}

/** The classes of a lab or a program, as they are read from their source. */
export interface ClassModel {
  readonly classes: readonly ClassInfo[];
  readonly relations: readonly Relation[];
}

/** Classes that share a name are told apart by their files, or by the classes that they are in. */
export const nameWithFile = (name: string, file: string): string => `${name} (${file})`;

/** Whether a class of the model is one that the code, and so a trace, calls `name`. */
export const isCalled = (info: ClassInfo, name: string): boolean =>
  info.name === name || info.name.startsWith(`${name} (`);
