import type { Call, Fragment, Lifeline } from '../../machines/kit/message.ts';

/**
 * What calls have in common apart from their values: who sends what to whom, and who is busy
 * meanwhile. A million calls share a few dozen routes, so each call stores only a number.
 */
export interface Route {
  readonly number: number;
  readonly kind: 'call' | 'signal' | 'fragment';
  readonly from: Lifeline;
  /** For a fragment, the participant that is running when it opens. */
  readonly to: Lifeline;
  /** The operation's name, or the fragment's operator. */
  readonly operation: string;
  /** The participants with an open call while this one runs, in alphabetical order. */
  readonly busy: readonly Lifeline[];
}

export class Routes {
  readonly all: Route[] = [];
  /** What encloses the outermost calls: the person who starts the run. */
  readonly outside: Route;
  private readonly byKey = new Map<string, Route>();
  /** For each route, the routes seen directly inside it: a short list, quicker than a key. */
  private readonly inside: Route[][] = [];

  constructor(actor: Lifeline) {
    this.outside = this.shared({ kind: 'call', from: actor, to: actor, operation: '', busy: [] });
  }

  within(parent: Route, message: Call | Fragment): Route {
    const isCall = message.kind === 'call';
    const kind = isCall && message.signal ? 'signal' : message.kind;
    const from = (isCall ? message.from : undefined) ?? parent.to;
    const to = isCall ? message.to : parent.to;
    const operation = isCall ? message.operation : message.operator;

    const siblings = (this.inside[parent.number] ??= []);
    for (const route of siblings) {
      const same = route.operation === operation && route.to === to && route.from === from;
      if (same && route.kind === kind) return route;
    }
    const busy = isCall ? [...new Set([...parent.busy, to])].sort() : parent.busy;
    const route = this.shared({ kind, from, to, operation, busy });
    siblings.push(route);
    return route;
  }

  private shared(fields: Omit<Route, 'number'>): Route {
    const key = JSON.stringify(fields);
    let route = this.byKey.get(key);
    if (!route) {
      route = { ...fields, number: this.all.length };
      this.byKey.set(key, route);
      this.all.push(route);
    }
    return route;
  }
}
