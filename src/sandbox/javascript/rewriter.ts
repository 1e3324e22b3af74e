import type { AnyNode, Program } from 'acorn';
import type MagicString from 'magic-string';
import type { Plan } from './plan.ts';
import { isFunction, isLoop, ownPath } from './syntax.ts';
import type { Path } from './syntax.ts';
import { Variables } from './variables.ts';
import type { Variable } from './variables.ts';

/** The guest's recorder, under a name that a user is unlikely to take. */
export const RECORDER = '$chalk';

/**
 * The slow mode's probe: an expression that tells an oracle how to read some variables of a frame or
 * a scope. With no `keeper`, they are those of the call that is about to begin.
 */
export type Spy = (keeper: string | undefined, names: readonly string[]) => string;

/** One file as it is being rewritten. Children are rewritten before their parents, and no line moves. */
export class Rewriter {
  readonly text: MagicString;
  readonly plan: Plan;
  readonly variables: Variables;
  readonly spy: Spy | undefined;
  private readonly zones = new Map<string, number>();
  private readonly heads = new Map<AnyNode, number>();

  constructor(program: Program, text: MagicString, plan: Plan, spy: Spy | undefined) {
    this.text = text;
    this.plan = plan;
    this.variables = new Variables(program);
    this.spy = spy;
  }

  /** Goes around all that has been put around the node so far. */
  wrap(node: AnyNode, before: string, after: string): void {
    this.text.prependRight(node.start, before).appendLeft(node.end, after);
  }

  /** Goes first and last inside a block. */
  line(block: AnyNode, first: string, last = ''): void {
    this.text.prependLeft(block.start + 1, first).appendRight(block.end - 1, last);
  }

  /** Replaces what stands between two nodes, but for its line ends. */
  replace(from: number, to: number, put: string): void {
    this.text.update(from, to, put + this.text.original.slice(from, to).replace(/[^\n]/g, ''));
  }

  /** The name of the constant that holds a function's frame, or a file's. */
  frameOf(owner: AnyNode | undefined): string {
    return owner && isFunction(owner) ? `$frame${owner.start}` : '$frame';
  }

  frameAt(path: Path): string {
    return this.frameOf(ownPath(path)[0]);
  }

  /** The name of the constant that holds a block's captured variables. */
  scopeOf(block: AnyNode): string {
    return `$scope${block.start}${block.type.charAt(0)}`;
  }

  keeperOf({ isCaptured, block, owner }: Variable): string {
    return isCaptured ? this.scopeOf(block) : this.frameOf(owner);
  }

  /** The place of a node, seen from the end of `around`, which is the path to what encloses it. */
  placeOf(node: AnyNode, around: Path, atEnd = false): number {
    return this.addPlace(node, atEnd, () => this.zoneAt(around, around));
  }

  /** The place at which a loop begins, and to which a `for…of` comes round. Its variables cannot be seen there. */
  headOf(path: Path): number {
    const loop = path.at(-1) as AnyNode;
    return (
      this.heads.get(loop) ??
      this.addPlace(loop, false, (place) => {
        this.heads.set(loop, place);
        return this.zoneAt(path.slice(0, -1), path);
      })
    );
  }

  /** An expression that makes a step at a place. */
  step(place: number, around: Path): string {
    const frame = this.frameAt(around);
    const { spy } = this;
    if (!spy) return `${frame}.at(${place})`;
    const visible = this.variables.visibleAt(ownPath(around));
    const keepers = new Set([frame, ...visible.map((one) => this.keeperOf(one))]);
    const probes = [...keepers].map((keeper) =>
      spy(
        keeper,
        visible.flatMap((one) =>
          keeper === frame || this.keeperOf(one) === keeper ? one.name : [],
        ),
      ),
    );
    return `${probes.join()},${frame}.at(${place})`;
  }

  /** An expression that makes the scope for a block's captured variables, if it has any. */
  openScope(block: AnyNode, from?: string): string | undefined {
    const captured = this.variables.declaredIn(block).filter(({ isCaptured }) => isCaptured);
    if (!captured[0]) return undefined;
    const made = from
      ? `${from}.again()`
      : `${this.frameOf(captured[0].owner)}.open([${captured.map(({ slot }) => slot).join()}])`;
    const names = captured.map(({ name }) => name);
    return this.spy ? this.spy(made, names) : made;
  }

  /** The statements that begin a block: they make its scope, and note its `var`s. */
  opening(block: AnyNode): string {
    const scope = this.openScope(block);
    const hoisted = this.variables.declaredIn(block).filter(({ isHoisted }) => isHoisted);
    return [
      scope ? `const ${this.scopeOf(block)}=${scope};` : '',
      ...hoisted.map((one) => `${this.keeperOf(one)}.declare(${one.slot});`),
    ].join('');
  }

  private addPlace(node: AnyNode, atEnd: boolean, zone: (place: number) => number): number {
    const { start, end } = node.loc ?? {
      start: { line: 0, column: 0 },
      end: { line: 0, column: 0 },
    };
    const { line, column } = atEnd ? end : start;
    return this.plan.addPlace(line, atEnd ? column : column + 1, end.line, zone);
  }

  private zoneAt(scopes: Path, loops: Path): number {
    const slots = this.variables.visibleAt(ownPath(scopes)).map(({ slot }) => slot);
    const start = loops.length - ownPath(loops).length;
    const heads = loops.flatMap((node, index) =>
      index >= start && isLoop(node) ? this.headOf(loops.slice(0, index + 1)) : [],
    );
    const key = `${slots.join()} ${heads.join()}`;
    const zone = this.zones.get(key) ?? this.plan.addZone({ slots, loops: heads });
    this.zones.set(key, zone);
    return zone;
  }
}
