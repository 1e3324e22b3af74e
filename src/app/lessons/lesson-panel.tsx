import { useSelector } from '@xstate/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { lazy, useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { BUNDLED_LESSONS, PROGRAM_LESSONS } from '../../lessons/bundled.ts';
import type { Staged } from '../../lessons/stage.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { JobProgress } from '../../ui/job-progress.tsx';
import { useKeys } from '../../ui/keys.ts';
import { stagedIn } from '../../workspace/context.ts';
import type { Session } from '../../workspace/context.ts';
import { LESSON_KEYS } from '../key-table.ts';
import { attempt } from '../notices.tsx';
import type { SideProps } from '../side-props.ts';
import { dropQuestion } from '../teaching/asking.ts';
import { AskedCard } from '../teaching/question-card.tsx';
import { send, useLayout, useWorkspace, workspace } from '../workspace.ts';
import { LessonBar } from './lesson-bar.tsx';
import { Notes, Phrase } from './notes.tsx';
import { backward, forward, goToSlide, lessonJob, nextMove, openLesson, resume } from './walk.ts';

const LessonEditor = lazy(async () => ({
  default: (await import('./lesson-editor.tsx')).LessonEditor,
}));
const MOVES = { answer: 'Show the answer', step: 'Next step', slide: 'Next slide' };

function SlideView({ staged, session }: { staged: Staged; session: Session }): ReactNode {
  const slides = useWorkspace(({ walk }) => walk?.slides) ?? [];
  const asked = useWorkspace((all) => all.asked);
  useSelector(session.playback, ({ context }) => context.cursor);
  useKeys(
    LESSON_KEYS,
    { forward: () => attempt(forward), backward: () => attempt(backward) },
    true,
  );
  const body = useRef<HTMLDivElement>(null);
  // A clicker cannot scroll to the reason.
  useEffect(
    () => void body.current?.scrollTo(0, asked?.revealed ? body.current.scrollHeight : 0),
    [staged, asked?.revealed],
  );
  const move = nextMove();
  return (
    <>
      <div ref={body} className="padded spacer slide" role="group" aria-label="Slide" tabIndex={0}>
        <h2 aria-live="polite">
          <Phrase markdown={staged.slide.title} />
        </h2>
        <Notes markdown={staged.slide.notes} />
        <AskedCard />
      </div>
      <div className="padded foot">
        <div className="row tight">
          <IconButton
            icon={ChevronLeft}
            label="Previous"
            shortcut="Page Up"
            onClick={() => attempt(backward)}
          />
          <select
            aria-label="Go to slide"
            value={slides.indexOf(staged)}
            onChange={(event) => attempt(() => goToSlide(Number(event.target.value)))}
          >
            {slides.map((_, index) => (
              <option key={index} value={index}>
                {index + 1} of {slides.length}
              </option>
            ))}
          </select>
          <IconButton
            icon={ChevronRight}
            label={move ? MOVES[move] : 'The end'}
            text="always"
            shortcut="Page Down"
            className={move ? 'primary spacer' : 'spacer'}
            aria-disabled={!move}
            onClick={() => attempt(forward)}
          />
        </div>
      </div>
    </>
  );
}

/** Walks a lesson, or edits one. */
export function Side({ session }: SideProps): ReactNode {
  const { lesson: place } = useLayout();
  const walked = useWorkspace(({ layout, walk }) => stagedIn(layout, walk));
  const editing = useWorkspace(({ editedLesson }) => editedLesson);
  const mode = useWorkspace((all) => all.mode.name);
  const setEditing = (id: string | undefined): void => send({ type: 'EDIT_LESSON', id });
  const lab = session.shown.lab.id;
  // After a reload, or another tool, the page already stands where it should.
  useEffect(() => {
    const left = workspace().layout.lesson;
    if (left) attempt(() => resume(left));
  }, [place?.id, place?.slide, place?.text]);
  useEffect(() => dropQuestion, []);
  return (
    <>
      {(mode === 'study' || !walked) && (
        <LessonBar id={editing ?? (walked && place?.id)} onEdit={setEditing} />
      )}
      <JobProgress job={lessonJob} />
      {editing && mode === 'study' ? (
        <LessonEditor id={editing} onDone={() => setEditing(undefined)} />
      ) : walked ? (
        <SlideView staged={walked} session={session} />
      ) : (
        <div className="padded">
          <p>
            A lesson is notes, questions and moments of runs, which a clicker walks. Choose one,
            open a lesson file, or start a new one from this run and its bookmarks.
          </p>
          {session.shown.lab.stage &&
            [...PROGRAM_LESSONS].map(([id, title]) => (
              <button key={id} type="button" onClick={() => attempt(() => openLesson(id))}>
                {title}
              </button>
            ))}
          {BUNDLED_LESSONS.has(lab) && (
            <button
              type="button"
              className="primary"
              onClick={() => attempt(() => openLesson(lab))}
            >
              Start this lab’s lesson
            </button>
          )}
        </div>
      )}
    </>
  );
}
