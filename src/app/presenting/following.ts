import type { Subscription } from 'xstate';
import { checkSight } from '../../labs/runs/link.ts';
import { enterRoom } from '../../rooms/in-browser.ts';
import { LECTURE, lectureNews } from '../../rooms/lecture.ts';
import type { LectureEvent, LectureNews, Poll } from '../../rooms/lecture.ts';
import type { RoomClient } from '../../rooms/room-client.ts';
import { Store } from '../../ui/store.ts';
import { sightOf } from '../../workspace/address/address.ts';
import { atSight, unpackShown } from '../../workspace/run/opening.ts';
import { packedRun } from '../../workspace/run/shown.ts';
import { report } from '../notices.tsx';
import { send, workspace, workspaceActor } from '../workspace.ts';
import { scoreVote } from './scoring.ts';

interface Following {
  /** Whether the follower has moved away from the presenter's moment. */
  readonly wandering: boolean;
  readonly slide?: { readonly title: string; readonly notes: string };
  /** The follower's choice in each poll, by the poll's id. */
  readonly votes: ReadonlyMap<string, number>;
}

/** A member of a lecture's room, whose page goes where the presenter's goes. */
export class Follower extends Store<Following> {
  readonly room: RoomClient;
  private readonly watching: Subscription;
  private readonly solved = new Map<string, Poll>();
  private packed = '';
  private latest: Extract<LectureNews, { type: 'sight' }> | undefined;
  /** Where the presenter last put this page. There is none while it is on its way. */
  private placed: string | undefined;
  /** Set while the recording has yet to reach the presenter's step. */
  private arriving = false;
  private moving: Promise<void> = Promise.resolve();

  constructor(code: string) {
    super({ wandering: false, votes: new Map() });
    this.room = enterRoom({
      kind: LECTURE,
      room: { code },
      onSetup: () => undefined,
      onEvent: (body) => this.hear(body),
    });
    this.watching = workspaceActor.subscribe(() => this.noticeMove());
  }

  rejoin(): void {
    this.set({ wandering: false });
    this.catchUp();
  }

  /** The choice shows as made once the room has counted it. */
  choose(choice: string): void {
    const poll = workspace().polled;
    if (poll) this.room.send({ type: 'vote', poll: poll.id, choice: poll.choices.indexOf(choice) });
  }

  leave(): void {
    this.watching.unsubscribe();
    this.room.close();
    send({ type: 'POLLED', poll: undefined });
  }

  private hear(body: unknown): void {
    const news = lectureNews.safeParse(body).data;
    if (news?.type === 'slide') this.set({ slide: news.slide });
    if (news?.type === 'poll') send({ type: 'POLLED', poll: news.poll });
    if (news?.type === 'run') this.packed = news.packed;
    if (news?.type === 'sight') this.latest = news;
    if (news?.type === 'run' || news?.type === 'sight') this.catchUp();
    if (!news) this.hearOfVotes(body as LectureEvent);
  }

  /** After a reload, the votes and the solutions come in either order. */
  private hearOfVotes(event: LectureEvent): void {
    if (event.type === 'votes') this.set({ votes: new Map(event.choices) });
    else if (event.type === 'solved') this.solved.set(event.poll.id, event.poll);
    else return;
    for (const poll of this.solved.values())
      scoreVote(this.room.state.code ?? '', poll, this.state.votes.get(poll.id));
  }

  private catchUp(): void {
    const go = async (): Promise<void> => {
      const { latest, packed } = this;
      if (this.state.wandering || !latest || !packed.endsWith(latest.run)) return;
      this.placed = undefined;
      const shown = await unpackShown(workspace(), packed);
      if (workspace().mode.name !== 'follow') return;
      send({ type: 'OPEN', opening: atSight(shown, checkSight(latest.sight)) });
      this.noticeMove(true);
    };
    this.moving = this.moving.then(go).catch(report);
  }

  private noticeMove(isOwn = false): void {
    const { session } = workspace();
    if (!session || (this.placed === undefined && !isOwn && !this.arriving)) return;
    const { step, tab } = sightOf(workspace());
    const place = `${packedRun(session.shown).slice(-8)} ${step} ${tab}`;
    if (isOwn || this.arriving) {
      this.arriving = session.playback.getSnapshot().matches('seeking');
      this.placed = place;
    } else if (place !== this.placed && !this.state.wandering) this.set({ wandering: true });
  }
}
