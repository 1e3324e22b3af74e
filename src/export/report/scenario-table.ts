import type { ScenarioResult, StepResult } from '../../spec/runner.ts';
import { argumentLines } from '../../spec/scenario-text.ts';
import type { TableBlock } from './model.ts';

const HEAD = ['Action', 'Input', 'Expected Output', 'Actual Output', 'Pass/Fail'];

const isCheck = ({ step }: StepResult): boolean => step.keyword === 'Then';
const sentence = ({ step: { text } }: StepResult): string =>
  text.replace(/^\p{Ll}(?=\p{Ll}*( |$))/u, (letter) => letter.toUpperCase());
const under = ({ step }: StepResult): string[] =>
  step.docString?.split('\n') ?? argumentLines(step);

/** A scenario as the classic table: a row for each group of actions, with the checks that follow it. */
export function scenarioTable({ scenario, steps }: ScenarioResult): TableBlock {
  const groups: StepResult[][] = [];
  steps.forEach((result, index) => {
    const before = steps[index - 1];
    if (!before || (!isCheck(result) && before.step.keyword !== result.step.keyword))
      groups.push([]);
    groups.at(-1)?.push(result);
  });
  let sent = 0;
  const rows = groups.map((group) => {
    const [actions, checks] = [group.filter((one) => !isCheck(one)), group.filter(isCheck)];
    const { events = [] } = group.findLast(({ opened }) => opened)?.opened?.run ?? {};
    const input = [...actions.flatMap(under), ...events.slice(sent)];
    sent = events.length;
    const failure = group.find(({ error }) => error !== undefined);
    const wasRun = group.every(({ status }) => status === 'passed');
    const actual = group.flatMap(({ found = [], error, status, step }) => {
      if (error !== undefined)
        return [error instanceof Error ? error.message : JSON.stringify(error)];
      return status === 'passed' && step.keyword === 'Then' && found.length === 0
        ? ['As expected']
        : found;
    });
    const cells = [
      actions.map(sentence),
      input,
      checks.flatMap((one) => [sentence(one), ...under(one)]),
      actual,
    ];
    return [
      ...cells.map((lines) => lines.join('\n')),
      failure ? 'Fail' : wasRun ? 'Pass' : 'Not run',
    ];
  });
  const fault = scenario.fault ? [['', '', '', scenario.fault.inFile(scenario.file), 'Fail']] : [];
  return {
    kind: 'table',
    head: HEAD,
    rows: [...fault, ...rows],
    widths: [0.19, 0.17, 0.27, 0.27, 0.1],
  };
}
