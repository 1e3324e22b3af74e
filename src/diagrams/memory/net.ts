import type { Thing } from '../../trace/memory.ts';
import type { Linkage } from './linkage.ts';
import type { Spot } from './spots.ts';

/** An object, a vertex of an adjacency list, or a fold that stands for many nodes. */
export interface NetNode {
  readonly key: string;
  readonly thing?: Thing;
  /** Its cells other than links. A vertex has none, and a fold none. */
  readonly data: readonly Spot[];
  /** What a vertex or a fold says. */
  readonly text?: string;
  readonly vertex?: Spot;
}

export interface NetLink {
  readonly from: string;
  readonly to: string;
  readonly spot?: Spot;
  readonly via?: Thing;
  readonly label?: string;
  /** In a binary tree, -1 for the left child and 1 for the right. */
  readonly side?: number;
  readonly isBack?: boolean;
}

/** The part of a linked structure that is drawn. */
export interface Net {
  readonly key: string;
  readonly form: Linkage['form'];
  readonly linkage?: Linkage;
  /** The collection that holds an adjacency list. */
  readonly holder?: Thing;
  /** Roots and heads come first. */
  readonly nodes: readonly NetNode[];
  readonly links: readonly NetLink[];
  /** How many nodes there are, or at least are. */
  readonly count: number;
  readonly isCountShort: boolean;
}

export const forwardLinks = ({ links }: Net): NetLink[] => links.filter(({ isBack }) => !isBack);

/** Two nets with one signature are seated alike. */
export const signatureOf = (net: Net): string =>
  `${net.nodes.map(({ key }) => key).join()} ${forwardLinks(net)
    .map(({ from, to, side }) => `${from}>${to}${side ?? ''}`)
    .join()}`;
