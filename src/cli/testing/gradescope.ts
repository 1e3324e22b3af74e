import { pointsOf, totalOf } from '../../spec/points.ts';

/** A scenario in cucumber-js's JSON. A hook is a step with no name. */
export interface Element {
  readonly name: string;
  readonly line: number;
  readonly tags: readonly { name: string }[];
  readonly steps: readonly {
    keyword: string;
    name?: string;
    result: { status: string; error_message?: string };
  }[];
}

/** Gradescope's results.json. */
export function gradescopeText(elements: readonly Element[], sentence: string): string {
  const tests = elements.map(({ name, line, tags, steps }) => {
    const most = pointsOf({ line, tags: tags.map((tag) => tag.name) });
    const failed = steps.findIndex(({ result }) => result.status !== 'passed');
    const isPassed = failed < 0 && steps.some((step) => step.name !== undefined);
    return {
      name,
      score: isPassed ? most : 0,
      max_score: most,
      status: isPassed ? 'passed' : 'failed',
      output: isPassed ? '' : failureIn(steps.slice(0, failed + 1)),
    };
  });
  const score = totalOf(tests.map((test) => test.score));
  return `${JSON.stringify({ score, output: sentence, tests }, undefined, 2)}\n`;
}

/** The steps up to the one that did not pass, and why it did not. */
function failureIn(steps: Element['steps']): string {
  const { status = 'empty', error_message: message } = steps.at(-1)?.result ?? {};
  const written = steps.flatMap(({ keyword, name }) => (name === undefined ? [] : keyword + name));
  const reason = message?.replace(/^Error: /, '') ?? `This is ${status}.`;
  return [...written, '', reason].join('\n').trim();
}
