import { InputError } from '../../../machines/kit/input-error.ts';
import { checkShape } from '../../timeline/json.ts';
import { Ballots } from '../ballots.ts';
import { LECTURE, lectureNews, lectureVote, MOST_LECTURE_BYTES, PRESENTER } from '../lecture.ts';
import type { LectureEvent, Poll } from '../lecture.ts';
import type { RoomKind } from '../room-kind.ts';

const MEND = 'reload the page';

/** A presenter steers, and followers watch and vote. */
export const roomKind: RoomKind = {
  id: LECTURE,
  messageBytes: { maker: MOST_LECTURE_BYTES, other: 1024 },
  reusesSeats: true,
  open(_, outlet) {
    let poll: Poll | undefined;
    const ballots = new Ballots();
    const publish = (event: LectureEvent, to: { key: string; seat?: number }): void =>
      outlet.publish(event, to);
    const tellVotes = (seat: number): void =>
      publish({ type: 'votes', choices: ballots.of(seat) }, { key: `votes ${seat}`, seat });
    const tellTally = (open: Poll): void =>
      publish(
        { type: 'tally', poll: open.id, counts: ballots.count(open) },
        { key: 'tally', seat: PRESENTER },
      );

    const steer = (body: unknown): void => {
      if ((body as { type?: unknown } | null)?.type === 'end')
        return outlet.close('The presenter has closed the room.');
      const news = checkShape(lectureNews, body, MEND);
      publish(news, { key: news.type });
      if (news.type !== 'poll') return;
      poll = news.poll;
      if (!poll || !ballots.count(poll).some(Boolean)) return;
      if (poll.solution) publish({ type: 'solved', poll }, { key: `solved ${poll.id}` });
      tellTally(poll);
    };

    const vote = (seat: number, body: unknown): void => {
      const cast = lectureVote.safeParse(body).data;
      if (!cast) throw new InputError('only the presenter steers', 'step on your own page instead');
      if (cast.poll !== poll?.id || poll.solution || poll.choices[cast.choice] === undefined)
        throw new InputError('that question has closed', 'wait for the next');
      ballots.cast(seat, poll.id, cast.choice).forEach(tellVotes);
      tellTally(poll);
    };

    return {
      setup: null,
      seats: 1000,
      admit(seat, sibling) {
        const hadVotes = ballots.of(seat).length > 0;
        ballots.hand(seat, sibling);
        if (hadVotes || ballots.of(seat).length > 0) tellVotes(seat);
      },
      receive: (seat, body) => (seat === PRESENTER ? steer(body) : vote(seat, body)),
    };
  },
};
