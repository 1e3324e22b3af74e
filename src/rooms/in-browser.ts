import type { Shelves } from './outbox.ts';
import { ROOMS_PATH } from './protocol.ts';
import { RoomClient } from './room-client.ts';
import type { RoomSettings } from './room-client.ts';

/** Joins or makes a room on the server that the page came from. It needs no secure context. */
export function enterRoom(settings: Omit<RoomSettings, 'connect' | keyof Shelves>): RoomClient {
  const url = new URL(ROOMS_PATH, location.href).href.replace(/^http/, 'ws');
  return new RoomClient({ ...settings, ...shelves(), connect: () => new WebSocket(url) });
}

export function shelves(): Shelves {
  try {
    return { tab: sessionStorage, browser: localStorage };
  } catch {
    // A browser that blocks storage throws at the very mention of it.
    return {};
  }
}
