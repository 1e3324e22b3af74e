import { historyField } from '@codemirror/commands';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Annotation, Compartment, EditorState, Prec } from '@codemirror/state';
import type { Extension, StateEffect } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { ReactNode } from 'react';
import './code-editor.css';

interface Props {
  /** Names the text, whose undo history and caret come back when it is next in an editor. */
  readonly id: string;
  readonly label: string;
  readonly text: string;
  readonly onChange: (text: string) => void;
  /** Ctrl+Enter, with the line that the caret is on. */
  readonly onRun: (line: number) => void;
  /** Read once: the language and its help. */
  readonly language: Extension;
  /** May change: marks on the text. */
  readonly marks?: Extension;
  /** Is sent to the editor whenever it changes. */
  readonly effect?: StateEffect<unknown>;
  readonly onLineNumber?: (line: number) => void;
  /** A line to keep in sight. */
  readonly line?: number;
}

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.heading], color: 'var(--accent)', fontWeight: 'bold' },
  { tag: [tags.string, tags.number, tags.bool], color: 'var(--lit)' },
  { tag: [tags.comment, tags.meta], color: 'var(--muted)', fontStyle: 'italic' },
]);
const fromOutside = Annotation.define<boolean>();
const changing = new Compartment();
const FIELDS = { history: historyField };
/** The editors that have been closed, by the id of their text. */
const closed = new Map<string, unknown>();

const scrollsTo = ({ state: { doc } }: EditorView, line?: number): StateEffect<unknown>[] =>
  line && line <= doc.lines
    ? [EditorView.scrollIntoView(doc.line(line).from, { yMargin: 60 })]
    : [];

export function CodeEditor({
  id,
  label,
  text,
  onChange,
  onRun,
  language,
  marks,
  effect,
  onLineNumber,
  line,
}: Props): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const changed = useEffectEvent(onChange);
  const run = useEffectEvent(
    ({ state }: EditorView) => (onRun(state.doc.lineAt(state.selection.main.head).number), true),
  );
  const clicked = useEffectEvent(
    ({ state }: EditorView, from: number) => (onLineNumber?.(state.doc.lineAt(from).number), false),
  );
  const resized = useEffectEvent(
    (view: EditorView) => view.hasFocus || view.dispatch({ effects: scrollsTo(view, line) }),
  );
  const start = useEffectEvent(() => ({ text, language, label }));

  useEffect(() => {
    const first = start();
    const extensions = [
      minimalSetup,
      lineNumbers({ domEventHandlers: { click: (at, { from }) => clicked(at, from) } }),
      first.language,
      changing.of([]),
      syntaxHighlighting(COLOURS),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': first.label, tabindex: '0' }),
      Prec.highest(keymap.of([{ key: 'Mod-Enter', run: (at) => run(at) }])),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((one) => one.annotation(fromOutside)))
          changed(state.doc.toString());
      }),
    ];
    const state = closed.has(id)
      ? EditorState.fromJSON(closed.get(id), { extensions }, FIELDS)
      : EditorState.create({ doc: first.text, extensions });
    const view = (editor.current = new EditorView({
      parent: parent.current as HTMLElement,
      state,
    }));
    const sizes = new ResizeObserver(() => resized(view));
    sizes.observe(view.dom);
    return () => {
      sizes.disconnect();
      closed.set(id, view.state.toJSON(FIELDS));
      view.destroy();
    };
  }, [id]);
  useEffect(() => {
    const view = editor.current;
    if (view && view.state.doc.toString() !== text)
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: fromOutside.of(true),
      });
  }, [id, text]);
  useEffect(
    () => editor.current?.dispatch({ effects: changing.reconfigure(marks ?? []) }),
    [id, marks],
  );
  // Each dispatch lays the page out, so a step's marks and its scrolling go together.
  const scrolledTo = useRef<string>(null);
  useEffect(() => {
    const view = editor.current;
    if (!view) return;
    const effects = effect ? [effect] : [];
    const place = `${id} ${line}`;
    if (place !== scrolledTo.current) effects.push(...scrollsTo(view, line));
    scrolledTo.current = place;
    if (effects.length > 0) view.dispatch({ effects });
  }, [id, line, effect]);
  return <div ref={parent} className="editor" />;
}
