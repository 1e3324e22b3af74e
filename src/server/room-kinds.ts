import type { RoomKind } from '../rooms/room-kind.ts';

const FILES = import.meta.glob<{ roomKind: RoomKind }>([
  '../labs/*/room.ts',
  '../rooms/kinds/*.ts',
]);

/** Each lab's `room.ts`, and each file of src/rooms/kinds, exports a `roomKind`. */
export function loadRoomKinds(): Promise<RoomKind[]> {
  return Promise.all(Object.values(FILES).map(async (load) => (await load()).roomKind));
}
