import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  selectedCompletion,
  snippetCompletion,
} from '@codemirror/autocomplete';
import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { StreamLanguage } from '@codemirror/language';
import type { StringStream } from '@codemirror/language';
import { linter } from '@codemirror/lint';
import type { Diagnostic } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import type { EditorView } from '@codemirror/view';
import { InputError } from '../../../machines/kit/input-error.ts';
import { dialectOf, stepKeywords } from '../../spec/clean-feature.ts';
import { parseFeature } from '../../spec/feature.ts';
import type { StepMatcher } from '../../spec/step-matcher.ts';

interface Reading {
  dialect: ReturnType<typeof dialectOf>;
  inDocString: boolean;
}

function token(stream: StringStream, state: Reading): string | null {
  const isFirst = stream.string.slice(0, stream.pos).trim() === '';
  if (stream.eatSpace()) return null;
  const rest = (style: string): string => (stream.skipToEnd(), style);
  if (isFirst && stream.match(/^("""|```)/)) state.inDocString = !state.inDocString;
  if (state.inDocString || stream.current() !== '') return rest('string');
  if (isFirst) {
    if (stream.match(/^#\s*language/, false)) state.dialect = dialectOf(stream.string);
    if (stream.peek() === '#') return rest('comment');
    if (stream.peek() === '@') return rest('meta');
    const { feature, rule, background, scenario, scenarioOutline, examples } = state.dialect;
    if (
      [feature, rule, background, scenario, scenarioOutline, examples]
        .flat()
        .some((word) => stream.match(`${word}:`))
    )
      return 'heading';
    if (stepKeywords(state.dialect).some((word) => stream.match(word))) return 'keyword';
  }
  if (stream.match(/^("[^"]*"|`[^`]*`|<[^>]+>)/)) return 'string';
  if (stream.match(/^\d+\b/)) return 'number';
  if (!stream.match(/^\w+/)) stream.next();
  return null;
}

function complete(
  { steps, knows }: StepMatcher,
  { state, pos }: CompletionContext,
): CompletionResult | null {
  const line = state.doc.lineAt(pos);
  const indent = /^\s*/.exec(line.text)?.[0] ?? '';
  const keyword = stepKeywords(dialectOf(state.sliceDoc(0, 2000))).find((word) =>
    line.text.startsWith(word, indent.length),
  );
  const from = line.from + indent.length + (keyword?.length ?? 0);
  if (keyword === undefined || pos < from) return null;
  // A whole step is only added to: a look-alike would put its example's values over the user's.
  const typed = line.text.slice(from - line.from).trim();
  const fitting = knows(typed) ? steps.filter(({ example }) => example.startsWith(typed)) : steps;
  const options = fitting.map(({ example, argument, keyword: own }) => {
    const fields = example
      .replace(/[{}]/g, '\\$&')
      .replace(/(?<=")[^"]+(?="(?:[ ,]|$))|(?<=(?:^| )`)[^`]+(?=`)|(?<![\w"])\d+\b/g, (value) =>
        /[{}]/.test(value) ? value : `\${${value}}`,
      );
    const under = argument?.replace(/[{}]/g, '\\$&').replace(/^/gm, '\t');
    // Fields of one name are typed together, so each is given a number of its own.
    let number = 0;
    const template = [
      fields.replaceAll('${', () => `\${${++number}:`),
      ...(under ? [under] : []),
    ].join('\n');
    return snippetCompletion(template, { label: example, boost: own === keyword.trim() ? 1 : 0 });
  });
  return { from, options };
}

function acceptChosenOrFirst(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

function diagnose(matcher: StepMatcher, doc: Text): Diagnostic[] {
  const at = (number: number, message: string): Diagnostic => {
    const { from, to, text } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    return {
      from: to - text.trimStart().length,
      to: Math.max(from, to),
      severity: 'error',
      message,
    };
  };
  try {
    const { scenarios, faults } = parseFeature('', doc.toString(), matcher.knows);
    const unknown = new Map(
      scenarios
        .flatMap(({ steps }) => steps)
        .filter(({ text }) => !matcher.knows(text))
        .map(({ line, text }) => [line, text]),
    );
    return [
      ...faults.map(({ place, message }) => at(place?.line ?? 1, message)),
      ...[...unknown].slice(0, 200).map(([line, text]) => at(line, matcher.advice(text))),
    ];
  } catch (error) {
    if (error instanceof InputError) return [at(error.place?.line ?? 1, error.message)];
    throw error;
  }
}

export const GHERKIN: Extension = StreamLanguage.define<Reading>({
  startState: () => ({ dialect: dialectOf(''), inDocString: false }),
  token,
  languageData: { commentTokens: { line: '#' } },
});

/** Completion from a vocabulary, and what is wrong underlined. */
export function gherkinHelp(matcher: StepMatcher): Extension {
  return [
    // Nothing is chosen until the user chooses it, so Enter ends the line as it was typed.
    autocompletion({
      icons: false,
      selectOnOpen: false,
      override: [(context) => complete(matcher, context)],
    }),
    keymap.of([{ key: 'Tab', run: acceptChosenOrFirst }]),
    linter(({ state }) => diagnose(matcher, state.doc), { delay: 300 }),
  ];
}
