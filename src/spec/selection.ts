import { parse } from '@cucumber/tag-expressions';
import { InputError } from '../../machines/kit/input-error.ts';
import { nearest } from '../../machines/kit/nearest.ts';
import { listed, quoted } from '../../machines/kit/words.ts';
import type { Scenario } from './feature.ts';

export interface Filter {
  readonly tags?: string;
  /** A scenario is chosen if its name holds any of these, in any case. */
  readonly names?: readonly string[];
}

/** Throws if a filter selects nothing, since an empty run would pass. */
export function selectScenarios(
  all: readonly Scenario[],
  { tags = '', names = [] }: Filter,
): Scenario[] {
  const expression = tagExpression(tags);
  const tagged = all.filter((scenario) => expression.evaluate([...scenario.tags]));
  if (tagged.length === 0 && tags.trim() !== '') {
    const known = [...new Set(all.flatMap((scenario) => scenario.tags))];
    const near = nearest(tags.trim(), known);
    const mend =
      known.length === 0 ? 'they have no tags' : `their tags are ${listed(known.slice(0, 20))}`;
    throw new InputError(
      `the tags ${quoted(tags)} select no scenario`,
      near && near !== tags ? `did you mean ${near}?` : mend,
    );
  }
  const holds =
    (name: string) =>
    (scenario: Scenario): boolean =>
      scenario.name.toLowerCase().includes(name.toLowerCase());
  const stray = names.find((name) => !tagged.some(holds(name)));
  if (stray !== undefined)
    throw new InputError(
      `no scenario has ${quoted(stray)} in its name`,
      'give a part of a name as it is written',
    );
  if (tagged.length === 0)
    throw new InputError('there is no scenario to run', 'add one under "Scenario:"');
  return tagged.filter(
    (scenario) => names.length === 0 || names.some((name) => holds(name)(scenario)),
  );
}

function tagExpression(tags: string): ReturnType<typeof parse> {
  try {
    return parse(tags);
  } catch {
    throw new InputError(
      `${quoted(tags)} is not a tag expression`,
      'write one such as "@maze and not @slow"',
    );
  }
}
