import * as z from 'zod/mini';
import { Store } from '../../ui/store.ts';

/** In the tab's storage: the code of its room. */
const TAB_KEY = 'chalkstep:presenting:1';
/** In the browser's: its latest room, whether that is paused, and the address of a tab that closed in it. */
const BROWSER_KEY = 'chalkstep-lecture-1';

const kept = z.object({ code: z.string(), isPaused: z.boolean(), leftAt: z.optional(z.string()) });

// Without storage, the room lasts until a reload.
function tried<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const read = (): z.infer<typeof kept> | undefined =>
  tried(() => kept.parse(JSON.parse(localStorage.getItem(BROWSER_KEY) ?? '')));
const write = (room: z.infer<typeof kept>): void =>
  tried(() => localStorage.setItem(BROWSER_KEY, JSON.stringify(room)));
const tabsRoom = (): string | undefined =>
  tried(() => sessionStorage.getItem(TAB_KEY)) ?? undefined;

/** The room that this tab has stopped presenting in. */
export const pausedRoom = new Store({ code: read()?.isPaused ? tabsRoom() : undefined });

/** The room in which this browser goes on presenting. */
export const keptRoom = (): string | undefined =>
  read()?.code ?? tabsRoom() ?? pausedRoom.state.code;

export function keepRoom(code: string, isPaused: boolean): void {
  tried(() => sessionStorage.setItem(TAB_KEY, code));
  write({ code, isPaused });
  pausedRoom.set({ code: isPaused ? code : undefined });
}

/** The room is this tab's no longer. Unless it has ended, another tab has it. */
export function dropRoom(hasEnded: boolean): void {
  tried(() => sessionStorage.removeItem(TAB_KEY));
  pausedRoom.set({ code: undefined });
  if (hasEnded) tried(() => localStorage.removeItem(BROWSER_KEY));
}

export function noteLeaving(): void {
  const room = read();
  if (room && room.code === tabsRoom()) write({ ...room, leftAt: location.hash });
}

/** Whether this page was presenting when it was reloaded, or closed at this very address. */
export function wasPresenting(): boolean {
  const room = read();
  return !room?.isPaused && (!!tabsRoom() || room?.leftAt === location.hash);
}
