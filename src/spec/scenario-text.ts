import type { StepDefinition, Table } from './step-definition.ts';

/** A step to be written into a feature file. */
export interface WrittenStep {
  readonly keyword: StepDefinition['keyword'];
  readonly text: string;
  readonly docString?: string;
  readonly table?: Table;
}

/** A value as a step's `{string}` parameter. */
export function stringParameter(text: string): string {
  return `"${text.replace(/\s*\n\s*/g, ' ').replace(/"/g, '\\"')}"`;
}

export interface WrittenScenario {
  readonly name: string;
  readonly tags?: readonly string[];
  /** Each line needs a label such as "Purpose:" in front, or it could read as a step. */
  readonly description?: readonly string[];
  /** A string is a comment. */
  readonly steps: readonly (WrittenStep | string)[];
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export function featureText(name: string, scenarios: readonly WrittenScenario[]): string {
  return [`Feature: ${oneLine(name)}\n`, ...scenarios.map(scenarioText)].join('\n');
}

function scenarioText({ name, tags = [], description = [], steps }: WrittenScenario): string {
  let previous: string | undefined;
  const body = steps.flatMap((step) => {
    if (typeof step === 'string') {
      previous = undefined;
      return [`# ${oneLine(step)}`];
    }
    const word = step.keyword === previous ? 'And' : step.keyword;
    previous = step.keyword;
    return [
      `${word} ${step.text.replace(/\s*\n\s*/g, ' ').trim()}`,
      ...argumentLines(step).map((line) => `  ${line}`),
    ];
  });
  const heading = [
    ...(tags.length > 0 ? [tags.map((tag) => oneLine(tag).replaceAll(' ', '-')).join(' ')] : []),
    `Scenario: ${oneLine(name)}`,
  ];
  const inner = [...description.map(oneLine), ...(description.length > 0 ? [''] : []), ...body];
  return `${[...heading.map((line) => `  ${line}`), ...inner.map((line) => line && `    ${line}`)].join('\n')}\n`;
}

/** A step's doc string or table, as Gherkin writes it. */
export function argumentLines({ docString, table }: WrittenStep): string[] {
  if (docString !== undefined)
    return ['"""', ...docString.replaceAll('"""', '\\"\\"\\"').split('\n'), '"""'];
  const rows =
    table?.map((row) =>
      row.map((cell) => cell.replace(/[\\|]/g, '\\$&').replaceAll('\n', '\\n')),
    ) ?? [];
  const widths = rows[0]?.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return rows.map(
    (row) => `| ${row.map((cell, column) => cell.padEnd(widths?.[column] ?? 0)).join(' | ')} |`,
  );
}
