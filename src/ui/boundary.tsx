import { Component, Suspense } from 'react';
import type { ReactNode } from 'react';
import { messageOf } from './message-of.ts';

interface Props {
  /** When this changes, the children get another try. */
  readonly retryOn: unknown;
  readonly children: ReactNode;
}

/** Keeps a panel's fault, or its wait for code, inside the panel. */
export class Boundary extends Component<Props, { fault?: string; retryOn?: unknown }> {
  state: { fault?: string; retryOn?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  static getDerivedStateFromProps({ retryOn }: Props, state: { retryOn?: unknown }): object | null {
    return retryOn === state.retryOn ? null : { fault: undefined, retryOn };
  }

  render(): ReactNode {
    if (this.state.fault === undefined) {
      return (
        <Suspense fallback={<p className="placeholder">Loading…</p>}>
          {this.props.children}
        </Suspense>
      );
    }
    return (
      <p className="placeholder error" role="alert">
        This panel cannot be shown. {this.state.fault}
      </p>
    );
  }
}
