const FILES = import.meta.glob<string>('../labs/*/lesson.md', { query: '?raw', import: 'default' });

/** The text of each lab's own lesson, by the lab's id. */
export const BUNDLED_LESSONS: ReadonlyMap<string, () => Promise<string>> = new Map(
  Object.entries(FILES).map(([path, load]) => [path.split('/').at(-2) ?? '', load]),
);
