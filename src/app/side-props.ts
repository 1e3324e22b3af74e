import type { Moment } from '../timeline/timeline.ts';
import type { Session } from '../workspace/context.ts';

/** What a tool beside the board is given. */
export interface SideProps {
  readonly session: Session;
  readonly moment: Moment;
}
