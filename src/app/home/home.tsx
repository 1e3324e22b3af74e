import { use, useState } from 'react';
import type { ReactNode } from 'react';
import type { Lab } from '../../labs/lab.ts';
import { loadLabs } from '../../labs/registry.ts';
import { BUNDLED_LESSONS } from '../../lessons/bundled.ts';
import { ProgramCard } from './program-card.tsx';
import { Thumbnail } from './thumbnail.tsx';
import { YourWork } from './your-work.tsx';
import './home.css';

const labs = loadLabs();

function LabCard({ lab }: { lab: Lab }): ReactNode {
  const [playing, setPlaying] = useState(false);
  const [start, stop] = [() => setPlaying(true), () => setPlaying(false)];
  return (
    <li
      className="panel lab-card"
      onPointerEnter={start}
      onPointerLeave={stop}
      onFocus={start}
      onBlur={stop}
    >
      <Thumbnail lab={lab} playing={playing} />
      <div>
        <h3>
          <a href={`#/${lab.id}`}>{lab.title}</a>
        </h3>
        <p>{lab.teaches}</p>
        {BUNDLED_LESSONS.has(lab.id) && (
          <a
            className="lesson-link"
            href={`#/lesson/${lab.id}`}
            aria-label={`Ten-minute lesson: ${lab.title}`}
          >
            Ten-minute lesson
          </a>
        )}
      </div>
    </li>
  );
}

export function Home(): ReactNode {
  return (
    <main className="screen home">
      <div className="row">
        <div className="spacer">
          <h2>See how a program runs, one step at a time</h2>
          <p className="muted">
            Bring a program, or choose a lab. Step, rewind and predict, with its diagrams drawn as
            it goes.
          </p>
        </div>
        <form
          className="row tight"
          onSubmit={(event) => {
            event.preventDefault();
            location.hash = `#/follow/${new FormData(event.currentTarget).get('code') as string}`;
          }}
        >
          <input
            name="code"
            aria-label="A presenter's code"
            placeholder="A presenter's code"
            required
            autoCapitalize="characters"
            autoComplete="off"
            size={17}
          />
          <button>Follow</button>
        </form>
      </div>
      <ProgramCard />
      <ul className="lab-cards plain" aria-label="Labs">
        {use(labs).map((lab) => (
          <LabCard key={lab.id} lab={lab} />
        ))}
      </ul>
      <YourWork />
    </main>
  );
}
