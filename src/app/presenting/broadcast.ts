import { enterRoom } from '../../rooms/in-browser.ts';
import { LECTURE, MOST_LECTURE_BYTES } from '../../rooms/lecture.ts';
import type { LectureNews, Tally } from '../../rooms/lecture.ts';
import { paced } from '../../ui/paced.ts';
import { sightOf } from '../../workspace/address/address.ts';
import { stagedIn } from '../../workspace/context.ts';
import { packedRun } from '../../workspace/run/shown.ts';
import { report } from '../notices.tsx';
import { send, workspace, workspaceActor } from '../workspace.ts';
import { keepRoom } from './kept-room.ts';

const NEWS_MILLISECONDS = 120;
const TOO_LARGE =
  'This run is too large to send, so followers keep the one before it. Give it a smaller input, or hand out its file from Save run.';

function newsNow(): LectureNews[] {
  const { session, asked, layout, walk } = workspace();
  if (!session) return [];
  const packed = packedRun(session.shown);
  const tally = asked?.tally;
  const { prompt = '', choices = [], answer = '', reason = '' } = asked?.question ?? {};
  const solution = asked?.revealed ? { answer, reason, tally: tally && [...tally] } : undefined;
  const slide = layout.side === 'lesson' ? stagedIn(layout, walk)?.slide : undefined;
  return [
    { type: 'run', packed },
    {
      type: 'sight',
      run: packed.slice(-8),
      sight: { ...sightOf(workspace()), side: undefined, lesson: undefined, usual: false },
    },
    { type: 'slide', slide: slide && { title: slide.title, notes: slide.notes } },
    { type: 'poll', poll: asked && { id: asked.id, prompt, choices: [...choices], solution } },
  ];
}

function hear(body: unknown): void {
  const { type, poll, counts } = body as Tally;
  if (type === 'tally') send({ type: 'VOTES', poll, tally: counts });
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
  const watching = workspaceActor.subscribe(tell);
  room.subscribe(() => {
    const { status } = room.state;
    keepRoom(status === 'closed' ? undefined : room.state.code);
    if (status === 'closed') watching.unsubscribe();
    else tell();
  });
  send({ type: 'ROOM', room });
}

/** Goes on presenting in the room that this tab had before a reload. */
export function resumeRoom(code: string): void {
  send({ type: 'MODE', mode: { name: 'present' } });
  openRoom(code);
}

export function closeRoom(): void {
  const { room } = workspace();
  if (room?.state.status !== 'open' || !room.send({ type: 'end' })) room?.close();
  keepRoom(undefined);
  send({ type: 'ROOM', room: undefined });
}
