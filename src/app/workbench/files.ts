import { BUNDLED_FEATURES } from '../../labs/gherkin/bundled-features.ts';
import type { Workspace } from '../../workspace/context.ts';
import { newId } from '../../workspace/storage/kinds.ts';
import { settingIn } from '../../workspace/storage/shelves.ts';
import { currentSession, keep, setSetting, workspace } from '../workspace.ts';

export interface FeatureFile {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly isBundled: boolean;
}

/** What the editor has for a program, until the user has a feature of their own. */
const FIRST_FEATURE = {
  name: 'my-program.feature',
  text: `Feature: My program
  Press Record to write down what you did in the console, or add steps of your own.

  Scenario: It runs without a fault
    When I start the program
    Then the error output is ""
`,
};
const GIVEN = [FIRST_FEATURE, ...BUNDLED_FEATURES];

export function allFiles(items = workspace().shelves.draft): FeatureFile[] {
  const own = [...items].filter(([id]) => !GIVEN.some(({ name }) => name === id));
  return [
    ...own.map(([id, draft]) => ({ id, ...draft, isBundled: false })),
    ...GIVEN.map(({ name, text }) => ({
      id: name,
      name,
      text: items.get(name)?.text ?? text,
      isBundled: true,
    })),
  ];
}

/** The file last chosen; else the latest draft; else the first of the lab on the page. */
export function currentFile(
  files: readonly FeatureFile[],
  { shelves, session }: Workspace,
): FeatureFile {
  const lab = session?.shown.lab.id;
  // A choice is for its lab, and for any other that its scenarios lead to.
  const holds = settingIn(shelves, 'featureLab') === lab || session?.shown.series === 'scenario';
  const id = holds ? settingIn(shelves, 'feature') : undefined;
  const wanted =
    files.find((file) => file.id === id) ??
    files.findLast((file) => shelves.draft.has(file.id)) ??
    files.find(({ name }) => name.startsWith(`features/${lab}/`));
  return wanted ?? (files[0] as FeatureFile);
}

export function addDraft(stem: string, text: string): string {
  const names = allFiles().map(({ name }) => name);
  let name = `${stem}.feature`;
  for (let number = 2; names.includes(name); number += 1) name = `${stem}-${number}.feature`;
  const id = newId();
  keep({ kind: 'draft', id, item: { name, text } });
  chooseFile(id);
  return id;
}

export function chooseFile(id: string, tab = 'Editor'): void {
  setSetting('feature', id);
  setSetting('featureLab', currentSession().shown.lab.id);
  setSetting('testsTab', tab);
}

/** A bundled feature that is edited back to what it was is no draft. */
export function writeFile({ id, name }: FeatureFile, text: string): void {
  const isAsBundled = GIVEN.some((one) => one.name === id && one.text === text);
  keep({ kind: 'draft', id, item: isAsBundled ? undefined : { name, text } });
}
