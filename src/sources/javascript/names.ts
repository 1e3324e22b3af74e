import { preferring } from '../choosing.ts';
import type { ParsedFile } from '../declarations.ts';
import type { Syntax } from '../syntax-node.ts';
import { boxesIn } from './boxes.ts';
import type { Box, Member } from './boxes.ts';
import { mentionsIn } from './mentions.ts';
import { isFunction, parametersOf, patternOf, thisScopeOf } from './shapes.ts';

const isScope = (node: Syntax): boolean =>
  isFunction(node) ||
  node.is('statement_block', 'for_statement', 'for_in_statement', 'program') ||
  !node.parent;

/** What each name in a program's files stands for. */
export class Names {
  readonly boxes: readonly Box[];
  private readonly owners = new Map<Syntax, Box>();
  private readonly scopes = new Map<Syntax, Map<string, Syntax>>();
  private readonly files = new Map<Syntax, ParsedFile>();
  private readonly imports = new Map<ParsedFile, ParsedFile[]>();
  private readonly aliases = new Map<ParsedFile, Map<string, string>>();

  constructor(files: readonly ParsedFile[]) {
    const byName = new Map(files.map((file) => [file.name, file]));
    for (const file of files) {
      this.files.set(file.root, file);
      this.aliases.set(file, new Map());
      const found = mentionsIn(file).imports.map((paths) =>
        paths.flatMap((path) => byName.get(path) ?? []),
      );
      this.imports.set(
        file,
        found.flatMap((choices) => choices.slice(0, 1)),
      );
      for (const [node, box] of boxesIn(file)) this.owners.set(node, box);
      for (const node of file.root.descendants()) this.declare(node, file);
    }
    this.boxes = [...new Set(this.owners.values())];
  }

  fileOf(node: Syntax): ParsedFile {
    return this.files.get(node.around(({ parent }) => !parent) ?? node) as ParsedFile;
  }

  importsOf(file: ParsedFile): ParsedFile[] {
    return this.imports.get(file) ?? [];
  }

  /** The name that a class or a function has where it is declared, if it was imported as another. */
  ownName(name: string, file: ParsedFile): string {
    return this.aliases.get(file)?.get(name) ?? name;
  }

  /** The box that a class, a constructor function or a method belongs to. */
  ownerOf(node: Syntax): Box | undefined {
    return this.owners.get(node);
  }

  boxOfThis(node: Syntax): Box | undefined {
    const scope = thisScopeOf(node);
    return scope && this.owners.get(scope);
  }

  /** The declarator, parameter, loop or function that declares a name, in this file or in one that it imports. */
  declarationOf(name: string, node: Syntax): Syntax | undefined {
    const scope = node.around((one) => !!this.scopes.get(one)?.has(name));
    return scope ? this.scopes.get(scope)?.get(name) : this.imported(name, node);
  }

  imported(name: string, node: Syntax): Syntax | undefined {
    const file = this.fileOf(node);
    return this.importsOf(file)
      .map(({ root }) => this.scopes.get(root)?.get(this.ownName(name, file)))
      .find(Boolean);
  }

  boxCalled(name: string, near?: Syntax): Box | undefined {
    const file = near && this.fileOf(near);
    const own = file ? this.ownName(name, file) : name;
    return preferring(
      this.boxes.filter((box) => box.name === own),
      (box) => box.file === file?.name,
      (box) => !!file && this.importsOf(file).some((one) => one.name === box.file),
    )[0];
  }

  /** A class and those above it, the nearest first. */
  lineOf(box: Box | undefined): Box[] {
    const line = new Set(box ? [box] : []);
    for (const { parents, node } of line)
      for (const { name } of parents) line.add(this.boxCalled(name, node) ?? (box as Box));
    return [...line];
  }

  /** The highest declaration of a field, or the nearest of an operation. */
  memberOf(box: Box | undefined, name: string): Member | undefined {
    const found = this.lineOf(box).flatMap(
      ({ members }) =>
        members.findLast((member) => member.name === name && !member.node.has('set')) ?? [],
    );
    return found[0]?.signature ? found[0] : found.at(-1);
  }

  private declare(node: Syntax, file: ParsedFile): void {
    const add = (name: Syntax | undefined, scope: Syntax | undefined, declaration = node): void => {
      if (!name?.is('identifier') || !scope) return;
      const names = this.scopes.get(scope) ?? new Map<string, Syntax>();
      this.scopes.set(scope, names.set(name.text, declaration));
    };
    const alias = node.is('import_specifier') && node.field('alias');
    if (alias) this.aliases.get(file)?.set(alias.text, node.field('name')?.text ?? '');
    const isRequired = node.field('value')?.field('function')?.text === 'require';
    if (
      node.is('variable_declarator', 'function_declaration', 'generator_function_declaration') &&
      !isRequired
    )
      add(node.field('name'), node.around(isScope));
    if (node.is('for_in_statement')) add(node.field('left'), node);
    if (isFunction(node)) for (const one of parametersOf(node)) add(patternOf(one), node, one);
  }
}
