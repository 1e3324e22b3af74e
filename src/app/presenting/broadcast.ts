import { enterRoom } from '../../rooms/in-browser.ts';
import { LECTURE, MOST_LECTURE_BYTES, PRESENTER } from '../../rooms/lecture.ts';
import type { LectureEvent, LectureNews } from '../../rooms/lecture.ts';
import type { RoomClient } from '../../rooms/room-client.ts';
import { paced } from '../../ui/paced.ts';
import { report } from '../notices.tsx';
import { send, workspace, workspaceActor } from '../workspace.ts';
import { dropRoom, keepRoom, keptRoom } from './kept-room.ts';
import { newsOf, pollOf } from './news.ts';

const NEWS_MILLISECONDS = 120;
const TOO_LARGE =
  'This run is too large to send, so followers keep the one before it. Give it a smaller input, or hand out its file from Save run.';

function hear(body: unknown): void {
  const event = body as LectureEvent;
  if (event.type === 'tally') send({ type: 'VOTES', poll: event.poll, tally: event.counts });
}

/** Tells a room of every change, for as long as it is open and the page presents. */
function broadcastIn(room: RoomClient): void {
  const told = new Map<string, string>();
  const tell = (news: LectureNews): boolean => {
    if (room.state.status !== 'open' || workspace().mode.name !== 'present') return false;
    const text = news.type === 'run' ? news.packed : JSON.stringify(news);
    if (told.get(news.type) === text) return true;
    if (text.length > MOST_LECTURE_BYTES * 0.9) report(TOO_LARGE);
    else if (!room.send(news)) return false;
    told.set(news.type, text);
    return true;
  };
  const tellSoon = paced(() => void newsOf(workspace()).every(tell), NEWS_MILLISECONDS, 3);
  const watching = workspaceActor.subscribe(({ context }) => {
    // An answer cannot wait its turn, as the next question may replace it at once.
    if (context.asked?.revealed) tell({ type: 'poll', poll: pollOf(context) });
    tellSoon();
  });
  room.subscribe(() => (room.state.status === 'closed' ? watching.unsubscribe() : tellSoon()));
}

/** Opens a room, or goes back to one. One that has ended since is forgotten without a word. */
export function openRoom(earlier?: string): void {
  const room = enterRoom({
    kind: LECTURE,
    role: 'presenter',
    room: earlier ? { code: earlier } : { setup: null },
    onSetup: () => undefined,
    onEvent: hear,
  });
  let wasOpen = false;
  const stop = room.subscribe(() => {
    const { status, code, seat } = room.state;
    if (workspace().room !== room) return stop();
    if (status === 'open' && code && seat === PRESENTER) {
      if (!wasOpen) keepRoom(code, false);
      wasOpen = true;
    } else if (status === 'open') room.close();
    else if (status === 'closed') {
      dropRoom(!wasOpen);
      if (earlier && !wasOpen) send({ type: 'ROOM', room: undefined });
    }
  });
  broadcastIn(room);
  send({ type: 'ROOM', room });
}

export function resumeRoom(): void {
  const code = keptRoom();
  if (code) openRoom(code);
}

/** Hangs up, so that nothing can be sent. The class waits in the room. */
export function pauseRoom(): void {
  const { room } = workspace();
  send({ type: 'ROOM', room: undefined });
  if (!room || room.state.status === 'closed') return;
  if (room.state.code) keepRoom(room.state.code, true);
  room.close();
}

export function closeRoom(): void {
  const { room } = workspace();
  send({ type: 'ROOM', room: undefined });
  if (room?.state.status !== 'open' || !room.send({ type: 'end' })) room?.close();
  dropRoom(true);
}
