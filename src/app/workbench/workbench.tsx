import { Play } from 'lucide-react';
import { use, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { loadCatalogue } from '../../labs/catalogue.ts';
import { StepMatcher } from '../../spec/step-matcher.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { JobProgress } from '../../ui/job-progress.tsx';
import { useStore } from '../../ui/store.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { attempt, dismiss } from '../notices.tsx';
import type { SideProps } from '../side-props.ts';
import { CurrentStep } from './current-step.tsx';
import { FeatureEditor } from './feature-editor.tsx';
import { FileBar } from './file-bar.tsx';
import { allFiles, chosenFile, currentFile, drafts } from './files.ts';
import type { FeatureFile } from './files.ts';
import { Coverage, Requirements } from './quality.tsx';
import { ResultList } from './result-list.tsx';
import { resultsStore, runFiles, testJob } from './results.ts';
import type { Tools } from './results.ts';
import { StepList } from './step-list.tsx';
import './workbench.css';
import { ownCode, standInFor } from '../code/running.ts';

const TABS = ['Editor', 'Results', 'Requirements', 'Coverage', 'Steps'].map((title) => ({
  id: title,
  title,
}));
const loading = loadCatalogue().then((catalogue): Tools => ({
  ...catalogue,
  matcher: new StepMatcher(catalogue.steps),
}));

/** Write, run and debug acceptance tests beside the run that they make. */
export function Side({ session }: SideProps): ReactNode {
  const usual = use(loading);
  const { lab } = session.shown;
  const code = useStore(ownCode).items.get(lab.id);
  const [usesCode, setUsesCode] = useState(!!lab.student);
  const tools = useMemo(
    () => (code && usesCode ? { ...usual, standIn: standInFor(lab.id, code) } : usual),
    [usual, code, usesCode, lab.id],
  );
  const { items } = useStore(drafts);
  const { id } = useStore(chosenFile);
  const files = useMemo(() => allFiles(items), [items]);
  const file = currentFile(files, id, session.shown.lab.id);
  const [view, setView] = useState({ tab: 'Editor', file: file.id });
  const tab = view.file === file.id ? view.tab : 'Editor';
  const [tags, setTags] = useState('');
  const run = (chosen: readonly FeatureFile[]): void => {
    dismiss();
    // Opening a failure may change the lab, and the file must not follow it.
    chosenFile.set({ id: file.id });
    if (chosen.length > 1 && tab === 'Editor') setView({ tab: 'Results', file: file.id });
    attempt(() => runFiles(tools, chosen, { tags }));
  };
  return (
    <>
      <FileBar files={files} file={file} />
      <div className="bar">
        <IconButton
          icon={Play}
          label="Run file"
          text="always"
          className="primary"
          onClick={() => run([file])}
        />
        <button type="button" onClick={() => run(files)}>
          Run all
        </button>
        <input
          size={9}
          aria-label="Tags"
          placeholder="@tags"
          value={tags}
          onChange={(event) => setTags(event.target.value)}
        />
        {(code ?? lab.student) && (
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
        <Tabs
          label="Tests"
          tabs={TABS}
          chosen={tab}
          onChoose={(chosen) => setView({ tab: chosen, file: file.id })}
        />
      </header>
      <div className="panel-body" role="tabpanel" aria-label={tab}>
        {tab === 'Editor' && <FeatureEditor tools={tools} file={file} />}
        {tab === 'Results' && <ResultList />}
        {tab === 'Requirements' && <Requirements />}
        {tab === 'Coverage' && <Coverage tools={tools} />}
        {tab === 'Steps' && <StepList catalogue={tools} lab={session.shown.lab.id} />}
      </div>
      {(tab === 'Editor' || tab === 'Results') && <CurrentStep />}
    </>
  );
}

function Summary(): ReactNode {
  const { results, planned, faults } = useStore(resultsStore);
  const counts = ['failed', 'undefined', 'ambiguous', 'passed'].map(
    (status) => [results.filter((one) => one.status === status).length, status] as const,
  );
  const parts = [...counts, [planned - results.length, 'not run'] as const].filter(
    ([count]) => count > 0,
  );
  const stray = faults.find(
    (fault) => !results.some(({ scenario }) => scenario.fault?.inFile(scenario.file) === fault),
  );
  const isGood = !stray && parts.every(([, status]) => status === 'passed');
  return (
    <p role="status" aria-label="Test results" className={isGood ? 'passed' : 'failed'}>
      <b>{parts.map((part) => part.join(' ')).join(', ')}</b> {stray}
    </p>
  );
}
