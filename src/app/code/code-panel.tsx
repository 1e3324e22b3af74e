import { indentUnit } from '@codemirror/language';
import { Decoration, EditorView } from '@codemirror/view';
import { FolderOpen, Play, Save } from 'lucide-react';
import { use, useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Assignment } from '../../labs/assignment.ts';
import { assignmentOf } from '../../labs/recorded/traced-run.ts';
import { languageOf } from '../../sources/languages.ts';
import { lastMoment } from '../../timeline/run.ts';
import type { Traced } from '../../trace/trace-source.ts';
import { bytesOf, download, pickFiles } from '../../ui/browser-files.ts';
import { CodeEditor } from '../../ui/code-editor.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { JobProgress } from '../../ui/job-progress.tsx';
import { messageOf } from '../../ui/message-of.ts';
import type { Verdict } from '../../workspace/context.ts';
import { latestTrial } from '../../workspace/verdict.ts';
import { attempt } from '../notices.tsx';
import { modeOf } from '../program/languages.ts';
import type { SideProps } from '../side-props.ts';
import { ResultList } from '../workbench/result-list.tsx';
import { useVerdict } from '../workbench/results.ts';
import { useWithdrawal } from '../workbench/summary.tsx';
import { testJob } from '../workbench/trials.ts';
import { useShelf, useWorkspace } from '../workspace.ts';
import { ASSIGNMENT_CODE } from './assignment-code.ts';
import { codeJob, gradeCode, judgeCode, keepCode, receiveWork, runCode } from './running.ts';
import { StarterChoice } from './starter-choice.tsx';
import '../workbench/workbench.css';
import './code.css';

const assignments = new Map<string, Promise<Assignment<unknown, object>>>();

function litLine(
  line: number | undefined,
  name: string,
): ReturnType<typeof EditorView.decorations.compute> {
  return EditorView.decorations.compute(['doc'], ({ doc }) =>
    Decoration.set(
      line && line <= doc.lines ? Decoration.line({ class: name }).range(doc.line(line).from) : [],
    ),
  );
}

function open([file]: File[]): void {
  if (file)
    attempt(async () => {
      const { decodeText } = await import('../../text/decode-text.ts');
      await receiveWork({ name: file.name, text: decodeText(await bytesOf(file)).text });
    });
}

function Judgement({ verdict: { results, planned } }: { verdict: Verdict }): ReactNode {
  const failure = results.flatMap(({ steps }) => steps).find(({ error }) => error)?.error;
  return (
    <div className="verdict">
      <p role="status">
        <b>
          {results.filter(({ status }) => status === 'passed').length} of {planned} scenarios pass.
        </b>{' '}
        {failure !== undefined && <span className="error">{messageOf(failure)}</span>}
      </p>
      <div>
        <ResultList />
      </div>
    </div>
  );
}

/** Write the assignment, run it in the sandbox, and step through it. */
export function Side({ session: { shown, recording }, moment }: SideProps): ReactNode {
  const { lab, timeline } = shown;
  if (!assignments.has(lab.id)) assignments.set(lab.id, assignmentOf(lab));
  const assignment = use(assignments.get(lab.id) as Promise<Assignment<unknown, object>>);
  const code = useShelf('program').get(lab.id) ?? assignment.starters[0];
  const language = languageOf(code.name);
  const mode = use(modeOf(code.name));
  const verdict = useVerdict();
  const withdrawal = useWithdrawal();
  const wasJudged = useWorkspace((now) => latestTrial(now)?.code?.lab === lab.id);
  const grade = useShelf('grade').get(lab.id);
  const { recorded } = timeline.program;
  const { name = '', code: stepped, fault } = recorded ?? {};
  const isShown = stepped === code.text;
  const isAtFault = !!fault && !timeline.has(moment.step + 1);
  const line = isShown ? Number(moment.line) || undefined : undefined;
  const marks = useMemo(() => litLine(line, isAtFault ? 'at-fault' : 'at-step'), [line, isAtFault]);
  const warning = useMemo(() => {
    if (!recorded || recorded.fault || recording) return undefined;
    const context = lastMoment(timeline).context as Traced;
    const misstep = assignment.misstep?.(context);
    return misstep
      ? `An illegal step, marked on the timeline: ${misstep.problem}; ${misstep.mend}.`
      : assignment.warning?.(context);
  }, [assignment, recorded, timeline, recording]);
  const run = (): void => attempt(() => runCode(code));
  const isOtherCode = stepped !== undefined && !isShown;
  const ranHere = shown.series === 'code' || shown.series === 'scenario';
  const trouble = isOtherCode && ranHere ? undefined : fault ? messageOf(fault) : warning;
  return (
    <>
      <div className="bar">
        <IconButton
          icon={Play}
          label="Run my code"
          text="always"
          shortcut="Ctrl+Enter"
          className="primary"
          onClick={run}
        />
        <button type="button" onClick={() => attempt(() => judgeCode(code))}>
          Judge
        </button>
        {assignment.grade && (
          <button type="button" onClick={() => attempt(() => gradeCode(code))}>
            Play 100 games
          </button>
        )}
        <span className="spacer" />
        <IconButton
          icon={FolderOpen}
          label={assignment.readLog ? "Open code, or a program's log" : 'Open code'}
          onClick={() => pickFiles(open)}
        />
        <IconButton
          icon={Save}
          label="Save the code"
          onClick={() => download(code.name, code.text)}
        />
        <StarterChoice lab={lab.id} code={code} starters={assignment.starters} />
      </div>
      <JobProgress job={codeJob} />
      <JobProgress job={testJob} />
      {isOtherCode && !ranHere && (
        <div className="notice">
          <p>
            These steps were recorded from {name}, which is not the code below. It has not run here
            since the page opened, and will not unless you run it.
          </p>
          <button
            type="button"
            onClick={() =>
              attempt(() =>
                receiveWork({
                  name: ASSIGNMENT_CODE.test(name) ? name : code.name,
                  text: stepped,
                }),
              )
            }
          >
            Edit it
          </button>
        </div>
      )}
      <CodeEditor
        id={`program ${lab.id} ${language?.id}`}
        label="Your code"
        text={code.text}
        onChange={(text) => keepCode(lab.id, { ...code, text })}
        onRun={run}
        language={[mode, indentUnit.of(language?.id === 'javascript' ? '  ' : '    ')]}
        marks={marks}
        line={line}
      />
      {isOtherCode && ranHere && (
        <p className="padded foot hint">The steps on the page are from before your changes.</p>
      )}
      {grade?.code === code.text && (
        <p className="padded foot" role="status">
          {grade.said}
        </p>
      )}
      {trouble && shown.series !== 'scenario' && (
        <p className="padded foot error" role="alert">
          {trouble}
        </p>
      )}
      {wasJudged && verdict && <Judgement verdict={verdict} />}
      {wasJudged && withdrawal && <p className="padded foot hint">{withdrawal}</p>}
    </>
  );
}
