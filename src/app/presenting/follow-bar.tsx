import { useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import { InputError } from '../../../machines/kit/input-error.ts';
import { quoted } from '../../../machines/kit/words.ts';
import { parseCode } from '../../rooms/codes.ts';
import { useStore } from '../../ui/store.ts';
import { Notes } from '../lessons/notes.tsx';
import { modeStore } from '../mode.ts';
import { sessionStore } from '../session.ts';
import { QuestionCard } from '../teaching/question-card.tsx';
import { Follower } from './following.ts';

export function startFollowing(path: string): void {
  const typed = path.replaceAll('%20', ' ');
  const code = parseCode(typed);
  if (!code)
    throw new InputError(
      `${quoted(typed)} is not a room's code`,
      "copy its twelve letters and digits from the presenter's screen",
    );
  const follower = new Follower(code);
  modeStore.set({ name: 'follow', Bar: () => <FollowBar follower={follower} /> });
  const stop = modeStore.subscribe(() => {
    stop();
    follower.leave();
  });
}

/** The run stays on the page, as the follower's own. */
function leave(): void {
  if (sessionStore.state.session) modeStore.set({ name: 'study', Bar: undefined });
  else location.hash = '#/';
}

function FollowBar({ follower }: { follower: Follower }): ReactNode {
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
