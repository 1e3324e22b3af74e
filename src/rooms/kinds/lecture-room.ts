import { InputError } from '../../../machines/kit/input-error.ts';
import { checkShape } from '../../timeline/json.ts';
import { LECTURE, lectureNews, lectureVote, MOST_LECTURE_BYTES } from '../lecture.ts';
import type { Poll, Tally } from '../lecture.ts';
import type { RoomKind } from '../room-kind.ts';

const PRESENTER = 0;
const MEND = 'reload the page';

/** A presenter steers, and followers watch and vote. */
export const roomKind: RoomKind = {
  id: LECTURE,
  messageBytes: { maker: MOST_LECTURE_BYTES, other: 1024 },
  reusesSeats: true,
  open(_, outlet) {
    let poll: Poll | undefined;
    const votes = new Map<number, number>();

    const steer = (body: unknown): void => {
      if ((body as { type?: unknown } | null)?.type === 'end')
        return outlet.close('The presenter has closed the room.');
      const news = checkShape(lectureNews, body, MEND);
      if (news.type === 'poll') {
        if (news.poll?.id !== poll?.id) votes.clear();
        poll = news.poll;
      }
      outlet.publish(news, { key: news.type });
    };

    const vote = (seat: number, body: unknown): void => {
      const cast = lectureVote.safeParse(body).data;
      if (!cast) throw new InputError('only the presenter steers', 'step on your own page instead');
      if (cast.poll !== poll?.id || poll.solution || poll.choices[cast.choice] === undefined)
        throw new InputError('that question has closed', 'wait for the next');
      votes.set(seat, cast.choice);
      const counts = poll.choices.map(
        (_choice, index) => [...votes.values()].filter((one) => one === index).length,
      );
      outlet.publish({ type: 'tally', poll: poll.id, counts } satisfies Tally, {
        key: 'tally',
        seat: PRESENTER,
      });
    };

    return {
      setup: null,
      seats: 1000,
      receive: (seat, body) => (seat === PRESENTER ? steer(body) : vote(seat, body)),
    };
  },
};
