export type Platform = 'Canvas' | 'Moodle';

/** What a platform writes into the name of a file or a folder of its download. */
export interface Label {
  readonly platform: Platform;
  readonly student: string;
  readonly id: string;
  /** Only Canvas says. */
  readonly isLate?: boolean;
  /** Canvas numbers all uploads, so a later one has a higher number. */
  readonly upload?: number;
  /** The file's own name; empty for a folder. */
  readonly file: string;
}

/** `NAME_[LATE_]USERID_FILEID_Main.java`. Marked blind, there is no name, and the id is `anon_` and five signs. */
const CANVAS =
  /^(?:(?<student>.*?)_)??(?:(?<late>late)_)?(?<id>\d+|anon_[a-z\d]{5})_(?:(?<upload>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$/is;
/** `FULL NAME_ID_assignsubmission_file`, as a folder or before a file's name. */
const MOODLE = /^(?<student>.+)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<file>.*))?$/s;

export function labelOf(name: string): Label | undefined {
  const moodle = MOODLE.exec(name)?.groups;
  if (moodle) {
    const { student = '', id = '', file = '' } = moodle;
    return { platform: 'Moodle', student, id, file };
  }
  const { student, late, id, upload = '0', file, page = '' } = CANVAS.exec(name)?.groups ?? {};
  if (id === undefined || (student === undefined && !id.startsWith('anon'))) return undefined;
  return {
    platform: 'Canvas',
    student: student || id,
    id,
    isLate: late !== undefined,
    upload: Number(upload),
    file: file ?? page,
  };
}

export const personOf = ({ student, id }: Label): string => `${student} ${id}`;

/**
 * Whether a platform made these names. Canvas's form can come about by chance, as in
 * `ann_2024_10_lab.js` or `lab_8_1001_maze.js`, and two students must never be taken for one.
 */
export function isFromPlatform(names: readonly string[]): boolean {
  const labels = names.flatMap((name) => labelOf(name) ?? []);
  if (labels.some(({ platform }) => platform === 'Moodle')) return true;
  const count = (partOf: (label: Label) => string): number => new Set(labels.map(partOf)).size;
  const people = count(personOf);
  return (
    labels.length * 2 >= names.length &&
    count(({ id }) => id) * 2 > people &&
    (people > 1 || count(({ file }) => file) === labels.length)
  );
}
