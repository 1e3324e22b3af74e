import { useEffect, useState, useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import { PRESENTER } from '../../rooms/lecture.ts';
import { useStore } from '../../ui/store.ts';
import { Notes, Phrase } from '../lessons/notes.tsx';
import { QuestionCard } from '../teaching/question-card.tsx';
import { send, useWorkspace, workspace } from '../workspace.ts';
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
  const { wandering, slide, votes } = useStore(follower);
  const poll = useWorkspace(({ polled }) => polled);
  const asking = status === 'closed' ? undefined : poll;
  // A new question is about the board, which a phone may have scrolled away from.
  useEffect(() => void (asking?.id && scrollTo(0, 0)), [asking?.id]);
  const hasRun = useWorkspace(({ session }) => !!session);
  const open = wandering
    ? 'On your own'
    : present.includes(PRESENTER)
      ? 'Following the presenter'
      : 'Waiting for the presenter';
  return (
    <>
      <div className="follow-top">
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
        {asking && (
          <section className="panel follow-note" aria-label="The presenter asks">
            <QuestionCard
              {...asking}
              solution={asking.solution}
              tally={asking.solution?.tally}
              chosen={asking.choices[votes.get(asking.id) ?? -1]}
              onChoose={(choice) => follower.choose(choice)}
            />
          </section>
        )}
      </div>
      {slide && (
        <section className="panel follow-note" aria-label="From the presenter">
          <details>
            <summary>
              <Phrase markdown={slide.title} />
            </summary>
            <Notes markdown={slide.notes} />
          </details>
        </section>
      )}
      {status === 'open' && !hasRun && (
        <p className="placeholder">No run has come from the presenter yet.</p>
      )}
    </>
  );
}
