export const MARGIN = 8;
export const HEAD_HEIGHT = 60;
export const ROW_HEIGHT = 30;
export const BAR_WIDTH = 10;
/** How far each activation bar stands to the right of the one under it, room allowing. */
export const BAR_STEP = 5;
/** How far a self-call's arrow reaches out. */
export const LOOP_WIDTH = 20;
