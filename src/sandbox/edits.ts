import type { AnyNode } from 'acorn';

/** Changes to a text that keep each of its lines where it is. Insertions at one place keep their order. */
export class Edits {
  private readonly text: string;
  private readonly edits: { from: number; to: number; put: string }[] = [];

  constructor(text: string) {
    this.text = text;
  }

  insert(at: number, put: string): void {
    this.edits.push({ from: at, to: at, put });
  }

  replace(from: number, to: number, put: string): void {
    this.edits.push({ from, to, put: put + this.text.slice(from, to).replace(/[^\n]/g, '') });
  }

  toString(): string {
    let [edited, reached] = ['', 0];
    for (const { from, to, put } of this.edits.toSorted(
      (one, other) => one.from - other.from || one.to - other.to,
    )) {
      edited += this.text.slice(reached, Math.max(reached, from)) + put;
      reached = Math.max(reached, to);
    }
    return edited + this.text.slice(reached);
  }
}

export function childrenOf(node: AnyNode): AnyNode[] {
  const children = Object.values(node)
    .flat()
    .filter((child): child is AnyNode => typeof (child as AnyNode | null)?.type === 'string');
  return [...new Set(children)].sort((one, other) => one.start - other.start);
}

/** The names that a parameter or a declaration binds. */
export function namesIn(pattern: AnyNode): string[] {
  if (pattern.type === 'Identifier') return [pattern.name];
  if (pattern.type === 'AssignmentPattern') return namesIn(pattern.left);
  if (pattern.type === 'VariableDeclarator') return namesIn(pattern.id);
  return pattern.type === 'Property'
    ? namesIn(pattern.value)
    : childrenOf(pattern).flatMap(namesIn);
}

export function nameOf(key: AnyNode | null | undefined): string | undefined {
  if (key?.type === 'Identifier') return key.name;
  if (key?.type === 'PrivateIdentifier') return `#${key.name}`;
  if (key?.type === 'MemberExpression' && !key.computed) return nameOf(key.property);
  return key?.type === 'Literal' ? String(key.value) : undefined;
}
