import type { Timeline } from '../timeline/timeline.ts';
import { Store } from '../ui/store.ts';

/** The step at which a scenario failed, for the slider to mark while that run is open. */
export const failureMark = new Store<{ timeline?: Timeline; step?: number }>({});
