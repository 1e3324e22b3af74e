export const MARGIN = 8;
export const HEAD_HEIGHT = 60;
export const ROW_HEIGHT = 30;
export const BAR_WIDTH = 10;
/** How far each activation bar stands to the right of the one under it, room allowing. */
export const BAR_STEP = 5;
/** How far a self-call's arrow reaches out. */
export const LOOP_WIDTH = 20;
/** How wide a lifeline's bars may stack on a screen, and the least on paper. */
export const BAR_ROOM = 40;
/** What each further line of a label adds to its row. */
export const LINE_HEIGHT = 18;
/** The head of the lane that idle lifelines fold into. */
export const FOLDED_WIDTH = 42;
