import { BOLD, textWidth } from '../drawing/font.ts';
import type { Size } from '../drawing/shape.ts';
import type { ChartState, TransitionLabel } from './model.ts';

export const NAME_HEIGHT = 28;
export const NAME_SIZE = 16;
export const LABEL_HEIGHT = 18;

/** What is written under a state's name. A behaviour is no transition, so it has no key. */
export function linesIn({ behaviours, internal }: ChartState): TransitionLabel[] {
  return [...behaviours.map((text) => ({ key: '', text })), ...internal];
}

export const nameWidth = (name: string): number => textWidth(name, NAME_SIZE) * BOLD;

export const widthOf = (labels: readonly TransitionLabel[]): number =>
  Math.max(0, ...labels.map(({ text }) => textWidth(text)));

/** The room that a state's name and lines take. */
export function sizeOf(state: ChartState): Size {
  if (state.history) return { width: NAME_HEIGHT, height: NAME_HEIGHT };
  const lines = linesIn(state);
  return {
    width: Math.ceil(Math.max(nameWidth(state.name), widthOf(lines), 40)) + 20,
    height: NAME_HEIGHT + (lines.length > 0 ? lines.length * LABEL_HEIGHT + 8 : 0),
  };
}
