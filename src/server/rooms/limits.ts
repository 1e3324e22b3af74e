const MEGABYTE = 1024 * 1024;

/** docs/rooms.md lists these. A whole class may share one address, so its shares are generous. */
export const ROOM_LIMITS = {
  rooms: 2000,
  connections: 10_000,
  roomsPerAddress: 200,
  connectionsPerAddress: 1000,
  /** What the kept events may weigh: in one room, and in all the rooms that one address made. */
  roomBytes: 32 * MEGABYTE,
  addressBytes: 256 * MEGABYTE,
  /** A held key repeats about 30 times a second. */
  messages: { perSecond: 40, burst: 100 },
  bytes: { perSecond: 2 * MEGABYTE, burst: 24 * MEGABYTE },
  arrivals: { perSecond: 100, burst: 1000 },
  /** Old events sent to one address, whose members could otherwise ask for them without end. */
  catchingUp: { perSecond: 10_000, burst: 200_000 },
  helloMilliseconds: 10_000,
  /** A room ends after this long with nobody connected, or with nothing happening. */
  emptyMilliseconds: 30 * 60_000,
  idleMilliseconds: 4 * 60 * 60_000,
  sweepMilliseconds: 10_000,
};

export type RoomLimits = typeof ROOM_LIMITS;
