import { Play } from 'lucide-react';
import { use, useMemo } from 'react';
import type { ReactNode } from 'react';
import { recordedOf } from '../../labs/runs/open-run.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { JobProgress } from '../../ui/job-progress.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { latestTrial } from '../../workspace/verdict.ts';
import { attempt, dismiss } from '../notices.tsx';
import type { SideProps } from '../side-props.ts';
import { useSetting, useShelf, useWorkspace, workspace } from '../workspace.ts';
import { CurrentStep } from './current-step.tsx';
import { FeatureEditor } from './feature-editor.tsx';
import { FileBar } from './file-bar.tsx';
import { allFiles, chooseFile, currentFile } from './files.ts';
import type { FeatureFile } from './files.ts';
import { filesFor } from './fitting.ts';
import { matcherWith, phraseFileIn, programIn } from './on-program.ts';
import { PhraseChoice } from './phrase-file.tsx';
import { Coverage, Requirements } from './quality.tsx';
import { ResultList } from './result-list.tsx';
import { runFiles } from './results.ts';
import { StepList } from './step-list.tsx';
import { Summary } from './summary.tsx';
import { loadTools } from './tools.ts';
import { testJob } from './trials.ts';
import './workbench.css';

const TABS = ['Editor', 'Results', 'Requirements', 'Coverage', 'Steps'].map((title) => ({
  id: title,
  title,
}));

/** Write, run and debug acceptance tests beside the run that they make. */
export function Side({ session }: SideProps): ReactNode {
  const tools = use(loadTools());
  const { lab } = session.shown;
  const code = useShelf('program').get(lab.id);
  const [usesCode, setUsesCode] = useSetting('testsMyCode');
  const drafts = useShelf('draft');
  const files = useMemo(() => allFiles(drafts), [drafts]);
  const file = useWorkspace((workspace) => currentFile(files, workspace));
  const [tab, setTab] = useSetting('testsTab');
  const [tags, setTags] = useSetting('tags');
  const phrases = useWorkspace(({ shelves }) => phraseFileIn(shelves)?.text);
  const forPrograms = useMemo(() => matcherWith(phrases), [phrases]);
  const isPhraseFile = useSetting('phrases')[0] === file.id;
  const isProgram = !!lab.stage;
  const [matcher, other] = isProgram ? [forPrograms, tools.matcher] : [tools.matcher, forPrograms];
  const run = (chosen: readonly FeatureFile[], line?: number): void => {
    dismiss();
    // Opening a failure may change the lab, and the file must not follow it.
    chooseFile(file.id, chosen.length > 1 && tab === 'Editor' ? 'Results' : tab);
    const judged = usesCode && code ? { ...code, lab: lab.id } : undefined;
    const program = isProgram ? programIn(workspace(), session.shown) : undefined;
    attempt(() =>
      runFiles(chosen, { ...(line === undefined ? { tags } : { line }), code: judged, program }),
    );
  };
  const runAll = (): void => run(filesFor(files, matcher, other));
  // Phrases are no scenarios, so the features that last used them run in their place.
  const runFile = (line?: number): void => {
    if (!isPhraseFile) return run([file], line);
    const latest = latestTrial(workspace())?.files;
    if (latest) run(files.filter(({ id }) => latest.some((one) => one.id === id)));
    else runAll();
  };
  return (
    <>
      <FileBar files={files} file={file}>
        {isProgram && <PhraseChoice files={files} />}
      </FileBar>
      <div className="bar">
        <IconButton
          icon={Play}
          label={isPhraseFile ? 'Run again' : 'Run file'}
          text="always"
          className="primary"
          onClick={() => runFile()}
        />
        <button type="button" onClick={runAll}>
          Run all
        </button>
        <input
          size={9}
          aria-label="Tags"
          placeholder="@tags"
          value={tags}
          onChange={(event) => setTags(event.target.value)}
        />
        {!isProgram && (code ?? recordedOf(session.shown)) && (
          <select
            aria-label="What the scenarios run"
            value={Number(usesCode && !!code)}
            onChange={(event) => setUsesCode(event.target.value === '1')}
          >
            <option value={0}>on the lab’s own</option>
            {code && <option value={1}>on my code</option>}
          </select>
        )}
        <Summary />
      </div>
      <JobProgress job={testJob} />
      <header>
        <Tabs label="Tests" tabs={TABS} chosen={tab} onChoose={setTab} />
      </header>
      <div className="panel-body" role="tabpanel" aria-label={tab}>
        {tab === 'Editor' && (
          <FeatureEditor
            matcher={isPhraseFile ? forPrograms : matcher}
            file={file}
            onRun={runFile}
          />
        )}
        {tab === 'Results' && <ResultList />}
        {tab === 'Requirements' && <Requirements />}
        {tab === 'Coverage' && <Coverage />}
        {tab === 'Steps' && <StepList catalogue={tools} lab={session.shown.lab.id} />}
      </div>
      {(tab === 'Editor' || tab === 'Results') && <CurrentStep />}
    </>
  );
}
