import { InputError } from '../../../machines/kit/input-error.ts';
import { quoted } from '../../../machines/kit/words.ts';
import type { LanguageId } from '../../sources/language.ts';
import { LANGUAGES } from '../../sources/languages.ts';
import { parseFeature } from '../feature.ts';
import type { Scenario, Step } from '../feature.ts';

const PLACEHOLDER = /<([\p{L}_][\p{L}\d_ -]*)>/gu;

/** A sentence of the course's, and the steps that it means for one program. */
export interface Phrase extends Pick<Scenario, 'file' | 'line' | 'name' | 'steps'> {
  /** A Cucumber expression, with a `{}` for each of `names`. */
  readonly pattern: string;
  readonly names: readonly string[];
  /** From its tags. With none, it is for every language. */
  readonly languages: readonly LanguageId[];
}

/** Reads a phrase file. `knows` says whether a text is a step for programs. */
export function readPhrases(
  file: string,
  text: string,
  knows: (text: string) => boolean,
): Phrase[] {
  const { scenarios, faults } = parseFeature(file, text, knows);
  if (faults[0]) throw faults[0];
  if (scenarios.length === 0)
    throw new InputError('there is no phrase here', 'write each as a Scenario, with its steps');
  return scenarios.map(({ name, line, steps, tags }) => {
    const names = [...name.matchAll(PLACEHOLDER)].map(([, word = '']) => word);
    const twice = names.find((word, index) => names.indexOf(word) < index);
    if (twice)
      throw new InputError(
        `this phrase has ${quoted(`<${twice}>`)} twice`,
        'give the second another name',
        { line },
      );
    const pattern = name
      .replace(/\(s\)|[\\({/]/g, (sign) => (sign === '(s)' ? sign : `\\${sign}`))
      .replace(PLACEHOLDER, '{}');
    const languages = LANGUAGES.flatMap(({ id }) => (tags.includes(`@${id}`) ? id : []));
    return { file, line, name, steps, pattern, names, languages };
  });
}

/** A phrase's steps, with what each `<name>` matched. Any other `<word>` stays, as in `List<String>`. */
export function stepsOf({ names, steps }: Phrase, values: readonly string[]): Step[] {
  const filled = (text: string): string =>
    text.replace(PLACEHOLDER, (whole, name: string) => values[names.indexOf(name)] ?? whole);
  return steps.map((step) => ({
    ...step,
    text: filled(step.text),
    docString: step.docString && filled(step.docString),
    table: step.table?.map((row) => row.map(filled)),
  }));
}

/** The phrase to fill in for an undefined step, with its strings and numbers left open. */
export function phraseToFill(text: string): string {
  const counts = { text: 0, number: 0 };
  const next = (kind: keyof typeof counts): string =>
    `<${kind}${++counts[kind] > 1 ? counts[kind] : ''}>`;
  const name = text.replace(/"[^"]*"|(?<![\w.])\d+(?![\w])/g, (value) =>
    value.startsWith('"') ? `"${next('text')}"` : next('number'),
  );
  return `  Scenario: ${name}\n    * I run \`…\``;
}
