import type { AnyNode, Identifier, Program } from 'acorn';
import { analyze } from 'eslint-scope';
import type { Scope, ScopeManager, Variable as Declared } from 'eslint-scope';
import { holds, identifiersOf, isClass, isFunction, nameOf, unwrapped } from './syntax.ts';
import type { FunctionNode, Path } from './syntax.ts';

export type Owner = FunctionNode | Program;

/** A variable that the recorder follows. */
export interface Variable {
  readonly name: string;
  readonly slot: number;
  readonly owner: Owner;
  /** The block, loop or function that declares it. */
  readonly block: AnyNode;
  /** Whether it is `undefined` from the start of its function, as a `var` is. */
  readonly isHoisted: boolean;
  /** Whether an inner function uses it, so that it may outlive its frame. */
  readonly isCaptured: boolean;
}

const blockOf = (scope: Scope): AnyNode => scope.block as AnyNode;

function ownerOf(scope: Scope): Owner {
  const block = blockOf(scope);
  const isOwner = scope.type === 'function' || block.type === 'Program';
  return isOwner || !scope.upper ? (block as Owner) : ownerOf(scope.upper);
}

function isRequire(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return isRequire(node.object);
  return node.type === 'CallExpression' && nameOf(node.callee) === 'require';
}

/** Functions, classes and imports are the program's text, and would crowd its data out of the picture. */
function isData({ defs }: Declared): boolean {
  return (
    defs.length > 0 &&
    defs.every(({ type, node, parent }) => {
      if (type !== 'Variable') return type === 'Parameter' || type === 'CatchClause';
      const init = node.init && unwrapped(node.init as AnyNode);
      const isCode = !!init && parent.kind === 'const' && (isFunction(init) || isClass(init));
      return !isCode && !(init && isRequire(init));
    })
  );
}

/** Which variable each name in a file means, and who keeps it. */
export class Variables {
  private readonly manager: ScopeManager;
  private readonly meanings = new Map<unknown, Variable | undefined>();
  private readonly byBlock = new Map<AnyNode, Variable[]>();
  private readonly byOwner = new Map<AnyNode, Variable[]>();
  private readonly uses: [Identifier, Variable][] = [];

  constructor(program: Program) {
    this.manager = analyze(program as Parameters<typeof analyze>[0], {
      ecmaVersion: 2022,
      sourceType: program.sourceType === 'module' ? 'module' : 'commonjs',
      ignoreEval: true,
      fallback: 'iteration',
    });
    for (const scope of this.manager.scopes) {
      const owner = ownerOf(scope);
      const order = isFunction(owner) ? owner.params.flatMap(identifiersOf) : [];
      const rank = ({ name }: Declared): number =>
        (order.findIndex((one) => one.name === name) + order.length + 1) % (order.length + 1);
      for (const declared of scope.variables.toSorted((one, other) => rank(one) - rank(other)))
        this.add(declared, scope, owner);
    }
  }

  /**
   * The variable that an identifier names: `undefined` for one that is not followed, `global` for
   * an undeclared one.
   */
  meaningOf(identifier: Identifier): Variable | 'global' | undefined {
    if (!this.meanings.has(identifier)) return 'global';
    const variable = this.meanings.get(identifier);
    return variable && !isInParameters(identifier, variable) ? variable : undefined;
  }

  declaredIn(block: AnyNode): readonly Variable[] {
    return this.byBlock.get(block) ?? [];
  }

  ownedBy(owner: Owner): readonly Variable[] {
    return this.byOwner.get(owner) ?? [];
  }

  /** The variables of the frame that can be seen at the end of a path, the outermost first. */
  visibleAt(path: Path): Variable[] {
    return path.flatMap((node) => this.declaredIn(node)).filter(({ owner }) => owner === path[0]);
  }

  /** The blocks outside a function whose variables it keeps. */
  capturedBy(node: FunctionNode): AnyNode[] {
    const kept = this.uses.filter(
      ([identifier, variable]) =>
        holds(node, identifier) &&
        !holds(node, variable.block) &&
        !isInParameters(identifier, variable),
    );
    return [...new Set(kept.map(([, { block }]) => block))];
  }

  private add(declared: Declared, scope: Scope, owner: Owner): void {
    const block = blockOf(scope);
    const { name, defs, references, identifiers } = declared;
    const isInner = ({ from }: (typeof references)[number]): boolean => ownerOf(from) !== owner;
    const variable = isData(declared)
      ? {
          name,
          // Slot 0 is for `this`.
          slot: this.ownedBy(owner).length + 1,
          owner,
          block,
          isHoisted: defs.every((one) => one.type === 'Variable' && one.parent.kind === 'var'),
          isCaptured: block.type !== 'Program' && references.some(isInner),
        }
      : undefined;
    for (const identifier of [...identifiers, ...references.map((one) => one.identifier)])
      this.meanings.set(identifier, variable);
    if (!variable) return;
    this.byBlock.set(block, [...this.declaredIn(block), variable]);
    this.byOwner.set(owner, [...this.ownedBy(owner), variable]);
    if (variable.isCaptured)
      for (const { identifier } of references.filter(isInner))
        this.uses.push([identifier as Identifier, variable]);
  }
}

/** Parameters are worked out before there is a frame to note them in. */
function isInParameters(identifier: Identifier, { block }: Variable): boolean {
  return (isFunction(block) || block.type === 'CatchClause') && !holds(block.body, identifier);
}
