import { Decoration, EditorView, WidgetType } from '@codemirror/view';
import type { DecorationSet } from '@codemirror/view';
import type { EditorState, Extension } from '@codemirror/state';

const DIRECTIVE = '@packed ';
/** Anything shorter is being typed. */
const LEAST_FOLDED = 60;

class Folded extends WidgetType {
  toDOM(): HTMLElement {
    const textContent = '(the run)';
    return Object.assign(document.createElement('span'), { className: 'muted', textContent });
  }
}

const folded = Decoration.replace({ widget: new Folded() });

function foldsIn({ doc }: EditorState): DecorationSet {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines
      .filter(({ text }) => text.startsWith(DIRECTIVE) && text.length > LEAST_FOLDED)
      .map(({ from, to }) => folded.range(from + DIRECTIVE.length, to)),
  );
}

/** Shows a packed run as one word, since its letters would bury the slides and cannot be edited. */
export const foldPackedRuns: Extension = [
  EditorView.decorations.compute(['doc'], foldsIn),
  EditorView.atomicRanges.of(({ state }) => foldsIn(state)),
];
