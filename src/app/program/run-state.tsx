import { memo } from 'react';
import type { ReactNode } from 'react';
import { hasNoSteps } from '../../labs/runs/open-run.ts';
import { languageOf } from '../../sources/languages.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import type { Traced } from '../../trace/trace-source.ts';
import { messageOf } from '../../ui/message-of.ts';
import { useStore } from '../../ui/store.ts';
import type { Shown } from '../../workspace/run/shown.ts';
import { actions } from '../actions.ts';
import { attempt } from '../notices.tsx';
import { draftOf, editProgram, inputIn, nameFile, recordedDraft } from './draft.ts';
import { fileNameFor, starterFor } from './languages.ts';
import { programJob } from './recording.ts';
import { leaveScenario, runProgram } from './running.ts';

const MOST_UNWOUND = 1000;

interface Props {
  readonly shown: Shown;
  readonly isEdited: boolean;
}

/** An exception that passes through a built-in ends its calls first. The innermost has the variables. */
function faultStep(timeline: Timeline): number {
  if (timeline.recording) return Infinity;
  const throws = (step: number): boolean =>
    (timeline.momentAt(step).context as Traced).memory.leaving?.how === 'throw';
  let step = timeline.last;
  while (step > Math.max(1, timeline.last - MOST_UNWOUND) && throws(step - 1)) step -= 1;
  return step;
}

function Standing({ shown, isEdited }: Props): ReactNode {
  const { doing } = useStore(programJob);
  const discard = (): unknown =>
    confirm('Go back to the text as it last ran?') && editProgram(recordedDraft(shown));
  if (doing) return <progress aria-label={doing} />;
  if (inputIn(shown).tested)
    return (
      <>
        <p>This is a scenario’s run.</p>
        <button type="button" onClick={() => attempt(leaveScenario)}>
          {shown.home ? 'Back to the program' : 'Edit a copy'}
        </button>
      </>
    );
  if (!shown.timeline.program.recorded) return <p>Not run yet. Press Run to record its steps.</p>;
  if (isEdited)
    return (
      <>
        <p className="edited">
          <b>Edited.</b> The steps are from before. Run to record new ones.
        </p>
        <button type="button" onClick={discard}>
          Discard edits
        </button>
      </>
    );
  return (
    <p className="legend">
      <span className="sign-next">next line</span> <span className="sign-ran">just ran</span>{' '}
      <span className="sign-stop">breakpoint: click a number</span>
    </p>
  );
}

/** For a text that was pasted over another language's. */
function OtherLanguage({ shown }: { shown: Shown }): ReactNode {
  const [file, ...others] = draftOf(shown).files;
  if (!file || others.length > 0) return null;
  const starter = starterFor(file.text);
  const name = fileNameFor(starter, file.text);
  if (languageOf(name) === languageOf(file.name) || !starter.sign.exec(file.text)?.[0]) return null;
  return (
    <button type="button" onClick={() => (nameFile(name, file.name), runProgram())}>
      Run as {starter.title}
    </button>
  );
}

/** Under the code: whether the steps are of this text, and what ended them early. */
export const RunState = memo(function RunState({ shown, isEdited }: Props) {
  const fault = shown.timeline.program.recorded?.fault;
  const file = inputIn(shown).files.length > 1 && fault?.place?.file;
  return (
    <>
      {fault && (
        <div className="notice error fault">
          <p role="alert">
            {file && `${file}: `}
            {messageOf(fault)}
          </p>
          {hasNoSteps(shown) ? (
            <OtherLanguage shown={shown} />
          ) : (
            <button type="button" onClick={() => actions.seek(faultStep(shown.timeline))}>
              Go there
            </button>
          )}
        </div>
      )}
      <div className="standing" role="status" aria-label="State of the code">
        <Standing shown={shown} isEdited={isEdited} />
      </div>
    </>
  );
});
