const FILES = import.meta.glob<string>(['../labs/*/lesson.md', '../labs/program/lessons/*.md'], {
  query: '?raw',
  import: 'default',
});

/** The lessons on the gallery's programs: each one's title, by its file's name. */
export const PROGRAM_LESSONS: ReadonlyMap<string, string> = new Map([
  ['recursion', 'Recursion and the stack'],
  ['references', 'References and aliasing'],
  ['objects', 'Objects and messages'],
]);

/** The text of each bundled lesson. A lab's own has the lab's id. */
export const BUNDLED_LESSONS: ReadonlyMap<string, () => Promise<string>> = new Map(
  Object.entries(FILES).map(([path, load]) => [
    /([\w-]+)(\/lesson)?\.md$/.exec(path)?.[1] ?? '',
    load,
  ]),
);
