import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Catalogue } from '../../labs/gherkin/catalogue.ts';
import { exampleLines, stepGroups } from '../../labs/gherkin/step-reference.ts';
import { PROGRAM_LAB } from '../../labs/registry.ts';

/** The steps for programs, or else the labs', with the open lab's first. */
export function StepList({ catalogue, lab }: { catalogue: Catalogue; lab: string }): ReactNode {
  const [words, setWords] = useState('');
  const groups = stepGroups(catalogue)
    .filter((group) => (group.lab === PROGRAM_LAB) === (lab === PROGRAM_LAB))
    .toSorted((one, other) => Number(other.lab === lab) - Number(one.lab === lab));
  return (
    <div className="padded">
      <input
        type="search"
        aria-label="Search the steps"
        placeholder="Search the steps"
        value={words}
        onChange={(event) => setWords(event.target.value)}
      />
      {groups.map(({ title, steps }) => {
        const found = steps.filter(({ example, pattern }) =>
          `${example} ${pattern}`.toLowerCase().includes(words.toLowerCase()),
        );
        return (
          found.length > 0 && (
            <section key={title} className="step-list">
              <h3>{title}</h3>
              {found.map((step) => (
                <pre key={step.pattern} title={step.pattern}>
                  {exampleLines(step).join('\n')}
                </pre>
              ))}
            </section>
          )
        );
      })}
    </div>
  );
}
