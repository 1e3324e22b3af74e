import { pop, push } from '../../machines/kit/stack.ts';
import { fieldsOf, newThing } from './change.ts';
import type { Draft } from './change.ts';
import type { StepEvent } from './events.ts';
import { datumOf } from './memory.ts';
import type { Routine, SourcePlace, Type } from './trace.ts';

const FRAME: Type = { name: '', kind: 'frame' };
const UNKNOWN: Routine = { name: '?', owner: '', parameters: [], markers: [] };

/** Moves the call stack on by one step. */
export function moveFrames(
  draft: Draft,
  event: StepEvent,
  place: SourcePlace | undefined,
  routines: readonly Routine[],
): void {
  const { frames, things } = draft;
  const enter = (id: number, routine = UNKNOWN): void => {
    draft.frames = push(frames, { id, routine, place });
    draft.depth += 1;
  };
  switch (event[0]) {
    case 'call':
    case 'create': {
      const [, , id, number, receiver, variables] = event;
      const routine = routines[number] ?? UNKNOWN;
      const fields = fieldsOf(variables, draft.step);
      const call = { routine, receiver };
      draft.things = things.with(id, { ...newThing(draft, id, FRAME, 0), fields, call });
      return enter(id, routine);
    }
    case 'resume':
      return enter(event[2], things.get(event[2])?.call?.routine);
    case 'return':
    case 'throw':
    case 'pause': {
      if (!frames) return;
      const [how, , value] = event;
      const { id } = frames.top;
      draft.leaving = {
        frame: { ...frames.top, place },
        thing: things.get(id),
        how,
        value: value === undefined ? undefined : datumOf(value),
      };
      if (how !== 'pause') draft.things = things.with(id, undefined);
      draft.frames = pop(frames);
      draft.depth -= 1;
      return;
    }
    default:
      if (!place) return;
      if (frames)
        draft.frames = push(frames.below, {
          id: frames.top.id,
          routine: frames.top.routine,
          place,
        });
      else draft.place = place;
  }
}
