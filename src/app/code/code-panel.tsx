import { javascript } from '@codemirror/lang-javascript';
import { Decoration, EditorView } from '@codemirror/view';
import { FolderOpen, Play, RotateCcw, Save } from 'lucide-react';
import { use, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { decodeText } from '../../../machines/kit/decode-text.ts';
import type { Assignment } from '../../labs/assignment.ts';
import { assignmentOf } from '../../labs/traced-lab.ts';
import { lastMoment } from '../../timeline/run.ts';
import { bytesOf, download, pickFiles } from '../../ui/browser-files.ts';
import { CodeEditor } from '../../ui/code-editor.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { JobProgress } from '../../ui/job-progress.tsx';
import { messageOf } from '../../ui/message-of.ts';
import { useStore } from '../../ui/store.ts';
import { attempt } from '../notices.tsx';
import type { SideProps } from '../side-props.ts';
import { ResultList } from '../workbench/result-list.tsx';
import { resultsStore } from '../workbench/results.ts';
import { codeJob, gradeCode, judgeCode, ownCode, receiveWork, runCode } from './running.ts';
import '../workbench/workbench.css';
import './code.css';

const LANGUAGE = javascript({ typescript: true });
/** Code that has been in the editor. Its steps are the user's own, even once it is edited. */
const ranHere = new Set<string>();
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
    attempt(async () =>
      receiveWork({ name: file.name, text: decodeText(await bytesOf(file)).text }),
    );
}

function Verdict(): ReactNode {
  const { results, planned } = useStore(resultsStore);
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
  const code = useStore(ownCode).items.get(lab.id) ?? assignment.starter;
  const [judged, setJudged] = useState<string>();
  const { name = '', code: stepped } = lab.student ?? {};
  const isShown = stepped === code.text;
  const isAtFault = !!lab.fault && !timeline.has(moment.step + 1);
  const line = isShown ? Number(moment.line) || undefined : undefined;
  const marks = useMemo(() => litLine(line, isAtFault ? 'at-fault' : 'at-step'), [line, isAtFault]);
  const warning = useMemo(() => {
    if (!lab.student || lab.fault || recording) return undefined;
    const context = lastMoment(timeline).context as object;
    const misstep = assignment.misstep?.(context);
    return misstep
      ? `An illegal step, marked on the timeline: ${misstep.problem}; ${misstep.mend}.`
      : assignment.warning?.(context);
  }, [assignment, lab, timeline, recording]);
  const run = (): void => (setJudged(undefined), attempt(() => runCode(code)));
  const isForeign = stepped !== undefined && !isShown && !ranHere.has(stepped);
  if (isShown) ranHere.add(stepped);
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
        <button
          type="button"
          onClick={() => (setJudged(code.text), attempt(() => judgeCode(code)))}
        >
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
        <IconButton
          icon={RotateCcw}
          label="Start again"
          onClick={() =>
            confirm('Replace your code with the starter code?') && ownCode.put(lab.id, undefined)
          }
        />
      </div>
      <JobProgress job={codeJob} />
      {isForeign && (
        <div className="notice">
          <p>
            These steps were recorded from {name}. It has not run here, and will not unless you run
            it.
          </p>
          <button
            type="button"
            onClick={() =>
              attempt(() =>
                receiveWork({
                  name: /\.[cm]?[jt]s$/i.test(name) ? name : code.name,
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
        key={lab.id}
        label="Your code"
        text={code.text}
        onChange={(text) => ownCode.put(lab.id, { ...code, text })}
        onRun={run}
        language={LANGUAGE}
        marks={marks}
        line={line}
      />
      {judged === code.text ? (
        <Verdict />
      ) : (
        (lab.fault ?? warning) && (
          <p className="padded foot error" role="alert">
            {lab.fault ? messageOf(lab.fault) : warning}
          </p>
        )
      )}
    </>
  );
}
