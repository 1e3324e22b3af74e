import type { Phrasebook } from '../manual-case.ts';
import type { WrittenStep } from '../scenario-text.ts';

export interface ImportLab {
  readonly id: string;
  /** The step that opens a run, for a case with no `Given` step of its own. */
  readonly opening: WrittenStep;
  readonly phrasebook?: Phrasebook;
}

/** The definition that a step's text matches. */
export interface KnownStep {
  /** Left out for a step that every lab has. */
  readonly lab?: string;
  readonly keyword: WrittenStep['keyword'];
}

export interface Vocabulary {
  readonly lookUp: (text: string) => KnownStep | undefined;
}

/** The steps for a program of the user's own, which no lab shares. */
export interface ImportProgram extends Vocabulary {
  readonly id: string;
}

export interface ImportContext extends Vocabulary {
  readonly labs: readonly ImportLab[];
  readonly program: ImportProgram;
  /** Scenarios that a procedure may refer to, the user's before the bundled ones. */
  readonly scenarios: readonly { readonly name: string; readonly steps: readonly WrittenStep[] }[];
}

/** A sentence as the vocabulary spells it, if only a keyword, a capital, quotes or a full stop differ. */
export function spelled(sentence: string, { lookUp }: Vocabulary): string {
  const straight = sentence.replace(/[“”]/g, '"').replace(/’/g, "'");
  const bare = straight.replace(/^(given|when|then|and) |[.:;]$/gi, '');
  const spellings = new Set([sentence, bare, bare.charAt(0).toLowerCase() + bare.slice(1)]);
  return [...spellings].find(lookUp) ?? sentence;
}
