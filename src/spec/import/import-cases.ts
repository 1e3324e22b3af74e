import { sentencesOf } from '../manual-case.ts';
import { featureText } from '../scenario-text.ts';
import { spelled } from './context.ts';
import type { ImportContext } from './context.ts';
import { checkExtent } from './document.ts';
import type { Warn, Where } from './document.ts';
import { findCases } from './find-cases.ts';
import { Glossary } from './glossary.ts';
import { Ledger } from './ledger.ts';
import type { NamedColumn } from './named-columns.ts';
import { readDocument } from './read/read-document.ts';
import { writeCases } from './write-cases.ts';

/** What the user says to settle a doubt. */
export interface ImportChoices {
  /** The lab that every case is for, or `program`. */
  readonly lab?: string;
  readonly columns?: readonly NamedColumn[];
}

export interface Warning {
  readonly text: string;
  readonly where?: Where;
  /** Set where choosing a lab may help. */
  readonly needsLab?: boolean;
}

/** Turns the manual test cases of a document into a feature. */
export async function importCases(
  title: string,
  bytes: Uint8Array,
  context: ImportContext,
  { lab, columns = [] }: ImportChoices = {},
): Promise<{ text: string; warnings: Warning[] }> {
  const chosen = [...context.labs, context.program].find(({ id }) => id === lab);
  const warnings: Warning[] = [];
  const warn: Warn = (text, where, needsLab) => void warnings.push({ text, where, needsLab });
  const glossary = new Glossary(columns);
  const isCheck = (text: string): boolean =>
    sentencesOf(text).some(
      (sentence) =>
        context.lookUp(spelled(sentence, context))?.keyword === 'Then' ||
        context.labs.some(({ phrasebook }) => phrasebook?.isCheck(sentence)),
    );

  const blocks = await readDocument(bytes, { warn, isHeader: glossary.isHeader });
  checkExtent(blocks);
  const cases = findCases(blocks, columns, { glossary, ledger: new Ledger(warn), isCheck });
  const scenarios = writeCases(title, cases, chosen, context, warn);
  const name = scenarios.length === 1 ? scenarios[0]?.name : undefined;
  const lineOf = ({ where }: Warning): number => (typeof where === 'object' ? where.line : 0);
  return {
    text: featureText(name ?? title, scenarios),
    warnings: warnings.toSorted((one, other) => lineOf(one) - lineOf(other)),
  };
}
