import type { Action, Box, Point, Shape } from './shape.ts';

export interface Drawing {
  readonly shapes: readonly Shape[];
  /**
   * The point that the shapes are measured from, if not the figure's corner. Browsers hold SVG
   * coordinates in 32-bit floats, which cannot place the millionth row of a diagram.
   */
  readonly origin?: Point;
  /** Shapes that stay at the top of a screen's window while the rest scrolls under them. */
  readonly pinned?: readonly Shape[];
}

/** A part of a figure that the keyboard can pick. */
export interface Stop {
  /** The same from step to step. */
  readonly key: string;
  readonly label: string;
  readonly box: Box;
  readonly action: Action;
}

/** One view of one step, laid out in pixels. */
export interface Figure {
  readonly title: string;
  /** The figure in words, for a screen reader and for an exported file's description. */
  readonly description: string;
  readonly width: number;
  readonly height: number;
  /** The part to keep in sight when the whole is too large to read. */
  readonly focus?: Box;
  /** The part of the focus to keep in sight when a zoom leaves no room for the rest. */
  readonly heart?: Box;
  /** Set for a figure that is read downwards: it fits its panel's width, and the wheel scrolls. */
  readonly scrolls?: boolean;
  /** Set for a figure that has no corner to spare: rails show where the window is. */
  readonly hasNoMap?: boolean;
  /** The scales at which the page may open it. */
  readonly scales: readonly [least: number, most: number];
  /**
   * The size of the smallest text that must be read. Whatever `scales` says, the page opens the
   * figure large enough to read it, and follows `focus` if the whole then does not fit.
   */
  readonly smallestText?: number;
  /** How much of it may be in view at once, where drawing more would be slow. */
  readonly widestView?: number;
  /** Set where this shows less so as to fit its room: the whole, which the user may ask for. */
  readonly unfolded?: Figure;
  /** Said aloud by an export that leaves something out. */
  readonly warning?: string;
  /**
   * Draws at least what lies in `window`, at a cost that depends on the window alone. `origin` is
   * that of the drawing before, which shapes can glide from only if it is kept.
   */
  draw(window: Box, origin?: Point): Drawing;
  /** For a figure whose actions have no other way from the keyboard. */
  stops?(): readonly Stop[];
  /** For a figure with too many parts to give each a shape with an action. */
  actionAt?(point: Point): Action | undefined;
  /** Likewise in place of tooltips. Where there is one, the pointer shows that a click acts. */
  tipAt?(point: Point): string | undefined;
}
