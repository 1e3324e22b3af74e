import { EditorView } from '@codemirror/view';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { InputError } from '../../../machines/kit/input-error.ts';
import { readLesson } from '../../lessons/read-lesson.ts';
import { CodeEditor } from '../../ui/code-editor.tsx';
import { messageOf } from '../../ui/message-of.ts';
import { keep, useShelf } from '../workspace.ts';
import { foldPackedRuns } from './packed-runs.ts';
import { openLesson } from './walk.ts';
import { slideText } from './writing.ts';

const LESSON_MODE = [EditorView.lineWrapping, foldPackedRuns];

export function LessonEditor({ id, onDone }: { id: string; onDone: () => void }): ReactNode {
  const text = useShelf('lesson').get(id)?.text ?? '';
  const [fault, setFault] = useState<unknown>();
  const write = (changed: string): void => keep({ kind: 'lesson', id, item: { text: changed } });
  const [added, setAdded] = useState<number>();
  const add = (more = ''): void => {
    try {
      const longer = slideText(text) + more;
      write(longer);
      setAdded(longer.split('\n').length);
    } catch (error) {
      setFault(error);
    }
  };
  const tryFrom = async (line: number, then?: () => void): Promise<void> => {
    try {
      await openLesson(
        id,
        Math.max(
          0,
          readLesson(text).slides.findLastIndex((slide) => slide.line <= line),
        ),
      );
      setFault(undefined);
      then?.();
    } catch (error) {
      setFault(error);
    }
  };
  return (
    <div className="lesson-editor">
      <div className="bar">
        <button type="button" onClick={() => add()}>
          Add this moment
        </button>
        <button type="button" onClick={() => add('@predict\n')}>
          Add a prediction
        </button>
        <button
          type="button"
          onClick={() =>
            add(
              '@ask Your question?\n\n- [x] The right answer\n- [ ] A wrong one\n\n@because The reason.\n',
            )
          }
        >
          Add a question
        </button>
        <span className="spacer" />
        <button type="button" className="primary" onClick={() => void tryFrom(1, onDone)}>
          Done
        </button>
      </div>
      <CodeEditor
        id={`lesson ${id}`}
        label="The lesson's text"
        text={text}
        onChange={write}
        onRun={(line) => void tryFrom(line)}
        language={LESSON_MODE}
        line={fault instanceof InputError ? fault.place?.line : added}
      />
      <div className="padded foot">
        {fault ? (
          <p className="error" role="alert">
            {messageOf(fault)}
          </p>
        ) : (
          <p className="hint">
            Ctrl+Enter shows the slide that the caret is in. Directives: @run, @input, @send, @step,
            @through, @show, @compare, @predict, @ask, @because.
          </p>
        )}
      </div>
    </div>
  );
}
