import { useEffect, useState, useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import { useStore } from '../../ui/store.ts';
import { Notes } from '../lessons/notes.tsx';
import { QuestionCard } from '../teaching/question-card.tsx';
import { send, workspace } from '../workspace.ts';
import { Follower } from './following.ts';

/** The run stays on the page, as the follower's own. */
function leave(): void {
  if (workspace().session) send({ type: 'MODE', mode: { name: 'study' } });
  else location.hash = '#/';
}

/** Follows a room for as long as it is on the page. */
export function FollowBar({ code }: { code: string }): ReactNode {
  const [follower, setFollower] = useState<Follower>();
  useEffect(() => {
    const joined = new Follower(code);
    setFollower(joined);
    return () => joined.leave();
  }, [code]);
  return follower && <Following follower={follower} />;
}

function Following({ follower }: { follower: Follower }): ReactNode {
  const { room } = follower;
  const { status, reason, present } = useSyncExternalStore(room.subscribe, () => room.state);
  const { wandering, slide, poll, vote } = useStore(follower);
  const open = wandering
    ? 'On your own'
    : present.includes(0)
      ? 'Following the presenter'
      : 'Waiting for the presenter';
  return (
    <>
      <header className="mode-bar">
        <h1 className="unseen">Chalkstep</h1>
        <strong role="status" aria-label="Room" className="spacer">
          {{ connecting: 'Joining…', lost: 'Reconnecting…', closed: reason, open }[status]}
        </strong>
        {wandering && status !== 'closed' && (
          <button type="button" className="primary" onClick={() => follower.rejoin()}>
            Rejoin
          </button>
        )}
        <button type="button" onClick={leave}>
          Leave
        </button>
      </header>
      <section className="panel follow-note" aria-label="From the presenter">
        {slide && (
          <details>
            <summary>{slide.title}</summary>
            <Notes markdown={slide.notes} />
          </details>
        )}
        {poll && status !== 'closed' && (
          <QuestionCard
            {...poll}
            solution={poll.solution}
            tally={poll.solution?.tally}
            chosen={vote?.poll === poll.id ? vote.choice : undefined}
            onChoose={(choice) => follower.choose(choice)}
          />
        )}
      </section>
    </>
  );
}
