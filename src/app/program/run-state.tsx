import { memo } from 'react';
import type { ReactNode } from 'react';
import { messageOf } from '../../ui/message-of.ts';
import { useStore } from '../../ui/store.ts';
import type { Shown } from '../../workspace/run/shown.ts';
import { actions } from '../actions.ts';
import { editProgram, inputIn, recordedDraft } from './draft.ts';
import { hasNoSteps, programJob } from './running.ts';

interface Props {
  readonly shown: Shown;
  readonly isEdited: boolean;
}

function Standing({ shown, isEdited }: Props): ReactNode {
  const { doing } = useStore(programJob);
  const discard = (): unknown =>
    confirm('Go back to the text as it last ran?') && editProgram(recordedDraft(shown));
  if (doing) return <progress aria-label={doing} />;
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
          {!hasNoSteps(shown) && (
            <button type="button" onClick={() => actions.seek(Infinity)}>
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
