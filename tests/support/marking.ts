import { folderWith } from './command.ts';

export type Submissions = Record<string, Record<string, string | Uint8Array>>;
export type Row = Record<string, string | number | null>;

/** Marks a class, and returns each student's row. */
export function marked(submissions: Submissions, words: string[]): Record<string, Row> {
  using folder = folderWith(classOf(submissions));
  const { status, err } = folder.chalkstep(['mark', 'class', ...words, '-o', 'marks.json']);
  if (status !== 0) throw new Error(err);
  const rows: Row[] = JSON.parse(folder.read('marks.json'));
  return Object.fromEntries(rows.map((row) => [row.student, row]));
}

export function classOf(submissions: Submissions): Record<string, string | Uint8Array> {
  return Object.fromEntries(
    Object.entries(submissions).flatMap(([student, files]) =>
      Object.entries(files).map(([name, content]) => [`class/${student}/${name}`, content]),
    ),
  );
}
