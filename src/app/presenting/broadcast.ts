import { enterRoom } from '../../rooms/in-browser.ts';
import { LECTURE, MOST_LECTURE_BYTES } from '../../rooms/lecture.ts';
import type { LectureNews, Tally } from '../../rooms/lecture.ts';
import type { RoomClient } from '../../rooms/room-client.ts';
import { paced } from '../../ui/paced.ts';
import { Store } from '../../ui/store.ts';
import { layoutStore } from '../layout.ts';
import { walkStore } from '../lessons/walk.ts';
import { packedRun, sightOf, watchSight } from '../links/sight.ts';
import { report } from '../notices.tsx';
import { sessionStore } from '../session.ts';
import { askingStore } from '../teaching/asking.ts';
import { keepRoom } from './kept-room.ts';

const NEWS_MILLISECONDS = 120;
const TOO_LARGE = 'This run is too large to send, so followers keep the one before it.';

/** The room that this page presents in. */
export const broadcastStore = new Store<{ room?: RoomClient }>({});

function newsNow(): LectureNews[] {
  const { session } = sessionStore.state;
  if (!session) return [];
  const packed = packedRun(session.shown);
  const { asked, tally } = askingStore.state;
  const { prompt = '', choices = [], answer = '', reason = '' } = asked?.question ?? {};
  const solution = asked?.revealed ? { answer, reason, tally: tally && [...tally] } : undefined;
  const slide = layoutStore.state.side === 'lesson' ? walkStore.state.staged?.slide : undefined;
  return [
    { type: 'run', packed },
    {
      type: 'sight',
      run: packed.slice(-8),
      sight: { ...sightOf(session), side: undefined, lesson: undefined },
    },
    { type: 'slide', slide: slide && { title: slide.title, notes: slide.notes } },
    { type: 'poll', poll: asked && { id: asked.id, prompt, choices: [...choices], solution } },
  ];
}

function hear(body: unknown): void {
  const { type, poll, counts } = body as Tally;
  if (type === 'tally' && poll === askingStore.state.asked?.id) askingStore.set({ tally: counts });
}

/** Opens a room, or goes back to one, and tells it of every change for as long as it lasts. */
export function openRoom(code?: string): void {
  const room = enterRoom({
    kind: LECTURE,
    room: code ? { code } : { setup: null },
    onSetup: () => undefined,
    onEvent: hear,
  });
  const told = new Map<string, string>();
  const tell = paced(
    () => {
      if (room.state.status !== 'open') return;
      for (const news of newsNow()) {
        const text = news.type === 'run' ? news.packed : JSON.stringify(news);
        if (told.get(news.type) === text) continue;
        if (text.length > MOST_LECTURE_BYTES * 0.9) report(TOO_LARGE);
        else if (!room.send(news)) return;
        told.set(news.type, text);
      }
    },
    NEWS_MILLISECONDS,
    3,
  );
  const stops = [watchSight(tell), askingStore.subscribe(tell), walkStore.subscribe(tell)];
  room.subscribe(() => {
    const { status } = room.state;
    keepRoom(status === 'closed' ? undefined : room.state.code);
    if (status === 'closed') stops.forEach((stop) => stop());
    else tell();
  });
  broadcastStore.set({ room });
}

export function closeRoom(): void {
  const { room } = broadcastStore.state;
  if (room?.state.status !== 'open' || !room.send({ type: 'end' })) room?.close();
  keepRoom(undefined);
  broadcastStore.set({ room: undefined });
}
