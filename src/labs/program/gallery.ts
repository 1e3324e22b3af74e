import type { Example } from '../../timeline/new-run.ts';

const TEXTS = import.meta.glob<string>('./gallery/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const program = (file: string, title: string): Example => ({
  id: file.replace(/\.\w+$/, ''),
  title,
  text: TEXTS[`./gallery/${file}.txt`] ?? '',
  options: { file },
});

/** Short programs to step through. The first is what the page opens with. */
export const GALLERY: readonly [Example, ...Example[]] = [
  program('reverse-list.js', 'Reversing a list'),
  program('fibonacci.js', 'Fibonacci'),
  program('fibonacci-memo.js', 'Fibonacci with a memo'),
  program('hanoi.js', 'Towers of Hanoi'),
  program('queens.js', 'N queens'),
  program('flood-fill.js', 'Flood fill'),
  program('binary-search.js', 'Binary search'),
  program('merge-sort.js', 'Merge sort'),
  program('search-tree.js', 'A search tree'),
  program('dijkstra.js', 'Dijkstra’s shortest paths'),
  program('observer.ts', 'Observer'),
];
