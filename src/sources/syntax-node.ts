interface Token {
  readonly type: string;
  /** False for a keyword or a sign. */
  readonly isNamed: boolean;
  /** The grammar's name for its place in its parent, such as `body`. */
  readonly role: string | undefined;
  readonly start: number;
  readonly end: number;
  readonly lines: readonly [first: number, last: number];
}

/** A node of a syntax tree, in any language. */
export class Syntax {
  readonly type: string;
  readonly parent: Syntax | undefined;
  /** Without keywords, signs and comments. */
  readonly children: Syntax[] = [];
  /** The comments that stand just before it. */
  readonly comment: string;
  private readonly token: Token;
  private readonly source: string;
  private readonly parts: Syntax[] = [];

  constructor(token: Token, source: string, parent?: Syntax) {
    this.type = token.type;
    this.token = token;
    this.source = source;
    this.parent = parent;
    const before = parent?.parts.at(-1);
    if (before?.type === 'decorator') this.comment = before.comment;
    else this.comment = before?.type.endsWith('comment') ? before.comment + before.text : '';
    parent?.parts.push(this);
    if (token.isNamed && !token.type.endsWith('comment')) parent?.children.push(this);
  }

  get text(): string {
    return this.source.slice(this.token.start, this.token.end);
  }

  get lines(): Token['lines'] {
    return this.token.lines;
  }

  get role(): string | undefined {
    return this.token.role;
  }

  is(...types: readonly string[]): boolean {
    return this.token.isNamed && types.includes(this.type);
  }

  field(role: string): Syntax | undefined {
    return this.parts.find((part) => part.role === role);
  }

  child(...types: readonly string[]): Syntax | undefined {
    return this.children.find((child) => child.is(...types));
  }

  /** Whether a keyword or a sign is among its own parts. */
  has(word: string): boolean {
    return this.parts.some(({ token }) => !token.isNamed && token.type === word);
  }

  /** The nearest node around it that passes a test. */
  around(test: (node: Syntax) => boolean): Syntax | undefined {
    let node = this.parent;
    while (node && !test(node)) node = node.parent;
    return node;
  }

  /** Itself and all within it, in the order of the source. */
  descendants(): Syntax[] {
    const found: Syntax[] = [];
    const left: Syntax[] = [this];
    for (let node = left.pop(); node; node = left.pop()) {
      found.push(node);
      for (const child of node.children.toReversed()) left.push(child);
    }
    return found;
  }
}
