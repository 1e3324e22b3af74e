import { indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { useSelector } from '@xstate/react';
import { use, useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Moment, Timeline } from '../../timeline/timeline.ts';
import { placeOfLine } from '../../trace/listing.ts';
import type { SourceFile, SourcePlace } from '../../trace/trace.ts';
import { CodeEditor } from '../../ui/code-editor.tsx';
import type { Session } from '../../workspace/context.ts';
import { currentSession } from '../workspace.ts';
import { draftOf, editFile, inputIn, lineIdIn, textIn } from './draft.ts';
import { modeOf } from './languages.ts';
import { setMarks, stepMarks } from './marks.ts';
import { lineageOf, runProgram } from './running.ts';

/** A call, its printing and its return are steps on one line. */
const MOST_STEPS_ON_A_LINE = 50;
const LOCKED = EditorState.readOnly.of(true);

export function placeAt(timeline: Timeline, step: number): SourcePlace | undefined {
  const id = timeline.lineAt(step);
  return id === undefined ? undefined : timeline.program.recorded?.placeOf(id);
}

function placeBefore(timeline: Timeline, step: number): SourcePlace | undefined {
  const line = timeline.lineAt(step);
  for (let at = step - 1; at > Math.max(0, step - MOST_STEPS_ON_A_LINE); at -= 1)
    if ((timeline.lineAt(at) ?? line) !== line) return placeAt(timeline, at);
  return undefined;
}

function toggleStop(file: string, number: number): void {
  const { shown, playback } = currentSession();
  const line = lineIdIn(draftOf(shown), file, number);
  playback.send({ type: 'TOGGLE_BREAKPOINT', breakpoint: { kind: 'line', line } });
}

/** Gives the arrow keys back to the timeline. */
function leave({ contentDOM }: EditorView): boolean {
  contentDOM.closest<HTMLElement>('.source')?.focus();
  return true;
}

function toggleAtCaret(file: string, { state }: EditorView): boolean {
  toggleStop(file, state.doc.lineAt(state.selection.main.head).number);
  return true;
}

interface Props {
  readonly session: Session;
  readonly moment: Moment;
  readonly file: SourceFile;
  readonly main: string;
}

/** One file, with the cursor's lines marked for as long as its text is what was recorded. */
export function SourceEditor({ session, moment, file: { name, text }, main }: Props): ReactNode {
  const { shown, playback } = session;
  const { timeline } = shown;
  const mode = use(modeOf(name));
  const indent =
    /^[ \t]+(?=[^\s*])/m.exec(text)?.[0] ?? (/\.[cm]?[jt]s$/i.test(name) ? '  ' : '    ');
  const language = useMemo(
    () => [
      mode,
      indentOnInput(),
      indentUnit.of(indent.includes('\t') ? '\t' : indent),
      bracketMatching(),
      keymap.of([
        indentWithTab,
        { key: 'Escape', run: leave },
        { key: 'F9', run: (view) => toggleAtCaret(name, view) },
      ]),
      // A dropped file is the page's to open, and no text to insert.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
      stepMarks((line) => toggleStop(name, line)),
    ],
    [mode, name, indent],
  );
  const { tested } = inputIn(shown);
  const isLocked = tested && (!shown.home || tested.added.includes(name));
  const breakpoints = useSelector(playback, ({ context }) => context.breakpoints);
  const isRecorded = textIn(inputIn(shown), name) === text;
  const here = (place: Partial<SourcePlace> | undefined): number | undefined =>
    isRecorded && (place?.file ?? inputIn(shown).main) === name ? place?.line : undefined;
  const next = here(placeAt(timeline, moment.step));
  const ran = here(placeBefore(timeline, moment.step));
  const isAtEnd = moment.step === timeline.last && !timeline.recording;
  const fault = isAtEnd ? here(timeline.program.recorded?.fault?.place) : undefined;
  const effect = useMemo(() => {
    const stops = breakpoints
      .flatMap((one) =>
        one.kind === 'line' ? placeOfLine({ files: [{ name: main, text: '' }] }, one.line) : [],
      )
      .flatMap(({ file, line }) => (file === name ? line : []));
    return setMarks.of({ next, ran, fault, stops });
  }, [next, ran, fault, breakpoints, main, name]);
  return (
    <CodeEditor
      id={`program ${lineageOf(shown)} ${name}`}
      label={`The text of ${name}`}
      text={text}
      onChange={(changed) => editFile(name, changed)}
      onRun={() => {
        document.activeElement?.closest<HTMLElement>('.source')?.focus();
        runProgram();
      }}
      onLineNumber={(line) => toggleStop(name, line)}
      language={language}
      marks={isLocked ? LOCKED : undefined}
      effect={effect}
      line={next ?? ran}
    />
  );
}
