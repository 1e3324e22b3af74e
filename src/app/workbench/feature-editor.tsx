import { RangeSet } from '@codemirror/state';
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, gutter, GutterMarker } from '@codemirror/view';
import { useEffect, useMemo, useRef } from 'react';
import type { ReactNode } from 'react';
import { dialectOf } from '../../spec/clean-feature.ts';
import type { ScenarioResult } from '../../spec/runner.ts';
import type { StepMatcher } from '../../spec/step-matcher.ts';
import { CodeEditor } from '../../ui/code-editor.tsx';
import { attempt } from '../notices.tsx';
import { writeFile } from './files.ts';
import type { FeatureFile } from './files.ts';
import { GHERKIN, gherkinHelp } from './gherkin-mode.ts';
import { goToStep, useVerdict } from './results.ts';
import { SIGNS } from './status.tsx';

class Sign extends GutterMarker {
  private readonly status: string;

  constructor(status: string) {
    super();
    this.status = status;
  }

  override eq(other: Sign): boolean {
    return other.status === this.status;
  }

  override toDOM(): Node {
    const title =
      this.status === 'run'
        ? 'Run this scenario (Ctrl+Enter)'
        : `${this.status}: go to this moment`;
    return Object.assign(document.createElement('span'), {
      className: `sign ${this.status}`,
      title,
      textContent: SIGNS[this.status] ?? '▶',
    });
  }
}

/** A sign beside each line: ▶ runs a scenario, and a step's status leads to its moment. */
function signs(
  text: string,
  results: readonly ScenarioResult[],
  run: (line: number) => void,
): Extension {
  const steps = new Map<number, { result: ScenarioResult; index: number; status: string }>();
  for (const result of results) {
    result.steps.forEach(
      ({ step, status, error }, index) =>
        (error || !steps.has(step.line)) && steps.set(step.line, { result, index, status }),
    );
  }
  const { scenario, scenarioOutline } = dialectOf(text);
  const statusAt = (view: EditorView, position: number): string | undefined => {
    const line = view.state.doc.lineAt(position);
    return [...scenario, ...scenarioOutline].some((word) =>
      line.text.trimStart().startsWith(`${word}:`),
    )
      ? 'run'
      : steps.get(line.number)?.status;
  };
  return gutter({
    initialSpacer: () => new Sign('run'),
    lineMarker: (view, { from }) => {
      const status = statusAt(view, from);
      return status ? new Sign(status) : null;
    },
    domEventHandlers: {
      click(view, { from }) {
        const { number } = view.state.doc.lineAt(from);
        const step = steps.get(number);
        if (step) attempt(() => goToStep(step.result, step.index));
        else if (statusAt(view, from)) run(number);
        return true;
      },
    },
  });
}

interface Props {
  readonly matcher: StepMatcher;
  readonly file: FeatureFile;
  /** Runs the scenario at a line. */
  readonly onRun: (line: number) => void;
}

export function FeatureEditor({ matcher, file, onRun }: Props): ReactNode {
  const { results, at } = useVerdict() ?? {};
  const help = useMemo(() => gherkinHelp(matcher), [matcher]);
  // The marks are made anew only when they change, and not at each step of the run.
  const latestRun = useRef(onRun);
  useEffect(() => void (latestRun.current = onRun));
  const line =
    at?.result.scenario.file === file.name ? at.result.steps[at.index]?.step.line : undefined;
  const marks = useMemo(() => {
    const own = results?.filter(({ scenario }) => scenario.file === file.name) ?? [];
    const lit = EditorView.decorations.of(({ state: { doc } }) =>
      line && line <= doc.lines
        ? RangeSet.of(Decoration.line({ class: 'current-line' }).range(doc.line(line).from))
        : RangeSet.empty,
    );
    return [signs(file.text, own, (number) => latestRun.current(number)), lit, help];
  }, [file, results, line, help]);
  return (
    <CodeEditor
      id={`feature ${file.id}`}
      label="Feature"
      text={file.text}
      language={GHERKIN}
      marks={marks}
      line={line}
      onChange={(text) => writeFile(file, text)}
      onRun={onRun}
    />
  );
}
