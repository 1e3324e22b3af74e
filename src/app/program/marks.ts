import { StateEffect, StateField } from '@codemirror/state';
import type { EditorState, Extension } from '@codemirror/state';
import { Decoration, EditorView, gutter, GutterMarker } from '@codemirror/view';

/** Lines of the file in the editor, by number. */
export interface Marks {
  /** The line that is about to run, and the one that ran before it. */
  readonly next?: number;
  readonly ran?: number;
  readonly fault?: number;
  readonly stops: readonly number[];
}

const LIT = ['ran', 'next', 'fault'] as const;

class Sign extends GutterMarker {
  readonly elementClass: string;

  constructor(elementClass: string) {
    super();
    this.elementClass = elementClass;
  }

  eq(other: Sign): boolean {
    return other.elementClass === this.elementClass;
  }
}

/** A step sends only this, which costs far less than configuring the editor again. */
export const setMarks = StateEffect.define<Marks>();

const marks = StateField.define<Marks>({
  create: () => ({ stops: [] }),
  update: (value, { effects }) => effects.findLast((one) => one.is(setMarks))?.value ?? value,
});

function signsOf(state: EditorState, number: number): string {
  const now = state.field(marks);
  const lit = LIT.findLast((name) => now[name] === number);
  return `${lit ? `sign-${lit}` : ''} ${now.stops.includes(number) ? 'sign-stop' : ''}`.trim();
}

/** Lights the marked lines, and gives each a sign of its own shape in a gutter that sets breakpoints. */
export function stepMarks(toggleStop: (line: number) => void): Extension {
  return [
    marks,
    EditorView.decorations.compute([marks, 'doc'], (state) =>
      Decoration.set(
        LIT.flatMap((name) => {
          const number = state.field(marks)[name];
          if (!number || number > state.doc.lines) return [];
          const attributes = name === 'next' ? { 'aria-current': 'step' } : undefined;
          return Decoration.line({ class: `line-${name}`, attributes }).range(
            state.doc.line(number).from,
          );
        }),
        true,
      ),
    ),
    gutter({
      class: 'signs',
      renderEmptyElements: true,
      lineMarker({ state }, { from }) {
        const signs = signsOf(state, state.doc.lineAt(from).number);
        return signs ? new Sign(signs) : null;
      },
      lineMarkerChange: ({ startState, state }) => startState.field(marks) !== state.field(marks),
      domEventHandlers: {
        click: ({ state }, { from }) => (toggleStop(state.doc.lineAt(from).number), true),
      },
    }),
  ];
}
