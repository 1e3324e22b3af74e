/** What the home page says of the gallery. The programs' texts are in `examples.ts`, and load later. */
export const ABOUT = {
  id: 'program',
  title: 'Your own program',
  teaches:
    'Any Java, Python, JavaScript or TypeScript, with its memory and its diagrams drawn at every step.',
} as const;

/** Each subject, with its file in JavaScript, in Java and in Python. */
const SUBJECTS: readonly (readonly [title: string, ...files: string[]])[] = [
  ['Reversing a list', 'reverse-list.js', 'ReverseList.java', 'reverse_list.py'],
  ['Fibonacci', 'fibonacci.js', 'Fibonacci.java', 'fibonacci.py'],
  ['Fibonacci with a memo', 'fibonacci-memo.js', 'Memo.java', 'fibonacci_memo.py'],
  ['Towers of Hanoi', 'hanoi.js', 'Hanoi.java', 'hanoi.py'],
  ['N queens', 'queens.js', 'Queens.java', 'queens.py'],
  ['Flood fill', 'flood-fill.js', 'FloodFill.java', 'flood_fill.py'],
  ['Binary search', 'binary-search.js', 'BinarySearch.java', 'binary_search.py'],
  ['Merge sort', 'merge-sort.js', 'MergeSort.java', 'merge_sort.py'],
  ['A search tree', 'search-tree.js', 'SearchTree.java', 'search_tree.py'],
  ['Dijkstra’s shortest paths', 'dijkstra.js', 'Dijkstra.java', 'dijkstra.py'],
  ['Observer', 'observer.ts', 'Weather.java', 'observer.py'],
];

const ID_ENDINGS = ['', '-java', '-python'];

export interface GalleryEntry {
  /** As in `merge-sort`, `merge-sort-java` and `merge-sort-python`. */
  readonly id: string;
  readonly title: string;
  readonly file: string;
}

/** Short programs to step through. The first is what the page opens with. */
export const GALLERY: readonly GalleryEntry[] = ID_ENDINGS.flatMap((ending, column) =>
  SUBJECTS.map(([title, ...files]) => ({
    id: files[0]?.replace(/\.\w+$/, '') + ending,
    title,
    file: files[column] ?? '',
  })),
);
