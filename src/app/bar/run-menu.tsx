import type { ReactNode } from 'react';
import type { Example } from '../../timeline/new-run.ts';
import { storedLink } from '../../workspace/address/address.ts';
import { exampleShown } from '../../workspace/run/opening.ts';
import { isDemo } from '../../workspace/run/shown.ts';
import type { Shown } from '../../workspace/run/shown.ts';
import { listedWork } from '../../workspace/run/work.ts';
import { attempt } from '../notices.tsx';
import { currentSession, send, useShelf, workspace } from '../workspace.ts';

export function chooseExample(example: Example): void {
  attempt(async () => {
    const { lab, run } = currentSession().shown;
    const options = { ...run.options, ...example.options };
    const shown = await exampleShown(workspace(), lab, example, options);
    send({ type: 'OPEN', opening: { shown } });
  });
}

/** Chooses among the lab's examples and the user's own work in it. */
export function RunMenu({
  shown,
  examples = shown.lab.examples,
}: {
  shown: Shown;
  examples?: readonly Pick<Example, 'id' | 'title'>[];
}): ReactNode {
  const { lab, run, timeline, work, example, series } = shown;
  const own = listedWork(useShelf('work')).filter(([, one]) => one.lab === lab.id);
  const isListed = own.some(([id]) => id === work?.id);
  // A link or a scenario may hold a game on an example's input, which is not that example.
  const isPlayed = timeline.events.length > 0 && !isDemo(shown);
  const exampleId = work || isPlayed || series === 'scenario' ? undefined : example?.id;
  const value = isListed ? `~${work?.id}` : (exampleId ?? '');
  const choose = (id: string): void => {
    const chosen = lab.examples.find((one) => one.id === id);
    if (chosen) chooseExample(chosen);
    else {
      const layout = { ...workspace().layout, lesson: undefined };
      location.hash = storedLink(lab.id, id.slice(1), layout);
    }
  };
  return (
    <select aria-label="Example" value={value} onChange={(event) => choose(event.target.value)}>
      {value === '' && (
        <option value="">{example && isPlayed ? `A game: ${run.title}` : run.title}</option>
      )}
      {examples.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
      {own.length > 0 && (
        <optgroup label="Your work">
          {own.map(([id, { title }]) => (
            <option key={id} value={`~${id}`}>
              {title}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}
