import { RangeSet } from '@codemirror/state';
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, gutter, GutterMarker } from '@codemirror/view';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { dialectOf } from '../../spec/clean-feature.ts';
import type { ScenarioResult } from '../../spec/runner.ts';
import { CodeEditor } from '../../ui/code-editor.tsx';
import { useStore } from '../../ui/store.ts';
import { attempt } from '../notices.tsx';
import { drafts } from './files.ts';
import type { FeatureFile } from './files.ts';
import { gherkinMode } from './gherkin-mode.ts';
import { goToStep, resultsStore, runFiles } from './results.ts';
import type { Tools } from './results.ts';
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

export function FeatureEditor({ tools, file }: { tools: Tools; file: FeatureFile }): ReactNode {
  const { results, files, at } = useStore(resultsStore);
  const language = useMemo(() => gherkinMode(tools.matcher), [tools]);
  const isFresh = files.some(({ id, text }) => id === file.id && text === file.text);
  const line =
    isFresh && at?.result.scenario.file === file.name
      ? at.result.steps[at.index]?.step.line
      : undefined;
  const marks = useMemo(() => {
    const own = isFresh ? results.filter(({ scenario }) => scenario.file === file.name) : [];
    const lit = EditorView.decorations.of(({ state: { doc } }) =>
      line && line <= doc.lines
        ? RangeSet.of(Decoration.line({ class: 'current-line' }).range(doc.line(line).from))
        : RangeSet.empty,
    );
    return [
      signs(file.text, own, (number) => attempt(() => runFiles(tools, [file], { line: number }))),
      lit,
    ];
  }, [tools, file, results, isFresh, line]);
  return (
    <CodeEditor
      key={file.id}
      label="Feature"
      text={file.text}
      language={language}
      marks={marks}
      line={line}
      onChange={(text) => drafts.put(file.id, { name: file.name, text })}
      onRun={(number) => attempt(() => runFiles(tools, [file], { line: number }))}
    />
  );
}
