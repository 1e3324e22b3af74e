import { Play, Square } from 'lucide-react';
import { memo, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { mainOf } from '../../labs/program/input.ts';
import { isJar } from '../../sources/java/jars.ts';
import type { Moment } from '../../timeline/timeline.ts';
import { Boundary } from '../../ui/boundary.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { useStore } from '../../ui/store.ts';
import { Tabs } from '../../ui/tabs.tsx';
import type { Session } from '../../workspace/context.ts';
import { draftOf, inputIn, unrecorded } from './draft.ts';
import type { Draft } from './draft.ts';
import { FileMenu } from './file-menu.tsx';
import { programJob } from './recording.ts';
import { RunState } from './run-state.tsx';
import { lineageOf, runProgram } from './running.ts';
import { placeAt, SourceEditor } from './source-editor.tsx';

const MOST_TABS = 4;

interface HeadProps {
  readonly draft: Draft;
  readonly name: string;
  readonly isDue: boolean;
  readonly isScenario: boolean;
  readonly onChoose: (name: string) => void;
}

const Head = memo(function Head({ draft, name, isDue, isScenario, onChoose }: HeadProps) {
  const { doing } = useStore(programJob);
  const others = draft.files
    .map((file) => file.name)
    .filter((one) => one !== draft.main && !isJar(one));
  const names = [draft.main, ...others];
  return (
    <header>
      {names.length <= MOST_TABS ? (
        <Tabs
          label="File"
          tabs={names.map((id) => ({ id, title: id }))}
          chosen={name}
          onChoose={onChoose}
        />
      ) : (
        <select aria-label="File" value={name} onChange={({ target }) => onChoose(target.value)}>
          {names.map((one) => (
            <option key={one}>{one}</option>
          ))}
        </select>
      )}
      {!isScenario && (
        <>
          <FileMenu draft={draft} name={name} onChoose={onChoose} />
          <IconButton
            icon={doing ? Square : Play}
            label={doing ? 'Cancel' : 'Run'}
            text="always"
            shortcut={doing ? undefined : 'Ctrl+Enter'}
            className={isDue && !doing ? 'run primary' : 'run'}
            onClick={doing ? programJob.cancel : runProgram}
          />
        </>
      )}
    </header>
  );
});

/** The program's files. The one that the cursor is in comes forward at each step. */
export function SourcePanel({ session, moment }: { session: Session; moment: Moment }): ReactNode {
  const { shown } = session;
  const { timeline } = shown;
  const draft = useMemo(() => draftOf(shown), [shown]);
  const isEdited = useMemo(() => !!unrecorded(draft, shown), [draft, shown]);
  const lineage = lineageOf(shown);
  const [chosen, choose] = useState<string>();
  const [seen, see] = useState({ timeline, lineage, step: -1 });
  if (seen.timeline !== timeline || seen.step !== moment.step) {
    const isSameProgram = seen.lineage === lineage;
    see({ timeline, lineage, step: moment.step });
    choose(placeAt(timeline, moment.step)?.file ?? (isSameProgram ? chosen : undefined));
  }
  const file =
    draft.files.find(({ name }) => name === chosen) ?? mainOf({ ...inputIn(shown), ...draft });
  const isDue = isEdited || !timeline.program.recorded;
  return (
    <section className="panel source" aria-label="Code" tabIndex={-1}>
      <Head
        draft={draft}
        name={file.name}
        isDue={isDue}
        isScenario={!!inputIn(shown).tested}
        onChoose={choose}
      />
      <Boundary retryOn={file.name}>
        <SourceEditor session={session} moment={moment} file={file} main={draft.main} />
      </Boundary>
      <RunState shown={shown} isEdited={isEdited} />
    </section>
  );
}
