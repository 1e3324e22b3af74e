// The files of this folder run inside QuickJS, and import only types from outside it.
import type { Fault } from '../../trace/fault.ts';

/** The one way out of the sandbox. It carries numbers and text, and gives back a number or a script's value. */
export type Host = (name: string, first?: number | string, second?: number | string) => unknown;

/** What a program may use. Each is a count, so that a program ends at the same step on every machine. */
export interface Limits {
  /** The steps of the whole run. */
  readonly steps: number;
  /** After so many steps, lines and memory are no longer recorded; and after so many, nor are calls. */
  readonly lines: number;
  readonly calls: number;
  /** Later prints are dropped. */
  readonly prints: number;
  /** Statements, and items that built-ins go through, between two uses of a lab. */
  readonly statements: number;
  readonly items: number;
}

/** Why a program stopped before it ran out of things to do. */
export interface Ending {
  readonly status: 'done' | 'waiting' | 'limit';
  readonly exitCode?: number;
  readonly fault?: Pick<Fault, 'problem' | 'mend'>;
  readonly place?: number;
  /** Set where the fault is an import. */
  readonly importing?: { readonly file: string; readonly name: string };
}
