import type { Call, Definition, Fragment, Lifeline } from '../../machines/kit/message.ts';

/**
 * What calls have in common apart from their values: who sends what to whom. A million calls
 * share few routes, so each call stores only a number.
 */
export interface Route {
  readonly number: number;
  readonly kind: 'call' | 'signal' | 'fragment';
  readonly from: Lifeline;
  /** For a fragment, the participant that is running when it opens. */
  readonly to: Lifeline;
  /** The operation's name, or the fragment's operator. */
  readonly operation: string;
  /** Whether the call makes its receiver. */
  readonly creates: boolean;
  readonly definition?: Definition;
}

export class Routes {
  readonly all: Route[] = [];
  /** What encloses the outermost calls: the person who starts the run. */
  readonly outside: Route;
  /** By sender and receiver. Each list is short, and quicker to search than a key is to make. */
  private readonly between = new Map<Lifeline, Map<Lifeline, Route[]>>();

  constructor(actor: Lifeline) {
    this.outside = {
      number: 0,
      kind: 'call',
      from: actor,
      to: actor,
      operation: '',
      creates: false,
    };
    this.all.push(this.outside);
  }

  within(parent: Route, message: Call | Fragment): Route {
    const isCall = message.kind === 'call';
    const kind = isCall && message.signal ? 'signal' : message.kind;
    const from = (isCall ? message.from : undefined) ?? parent.to;
    const to = isCall ? message.to : parent.to;
    const operation = isCall ? message.operation : message.operator;
    const creates = isCall && !!message.creates;
    const definition = isCall ? message.definition : undefined;

    let sent = this.between.get(from);
    if (!sent) this.between.set(from, (sent = new Map<Lifeline, Route[]>()));
    const alike = sent.get(to) ?? [];
    for (const route of alike)
      if (
        route.operation === operation &&
        route.kind === kind &&
        route.creates === creates &&
        route.definition === definition
      )
        return route;
    const route = {
      number: this.all.length,
      kind,
      from,
      to,
      operation,
      creates,
      definition,
    } as const;
    this.all.push(route);
    sent.set(to, [...alike, route]);
    return route;
  }
}
