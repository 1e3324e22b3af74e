import { InputError } from '../../../machines/kit/input-error.ts';
import { counted } from '../../../machines/kit/words.ts';
import { inFile, readBytes, writeWhole } from '../../node/files.ts';
import { print, tell } from '../../node/terminal.ts';
import type { Scenario } from '../../spec/feature.ts';
import type { Submission } from '../../students/marking/downloads/submissions.ts';
import {
  enrolledAs,
  fillGradebook,
  fullMarksIn,
} from '../../students/marking/gradebook/fill-gradebook.ts';
import { readGradebook } from '../../students/marking/gradebook/read-gradebook.ts';
import { mostPoints, pointsIn } from '../../students/marking/marks.ts';
import type { MarksRow } from '../../students/marking/marks.ts';
import { decodeText } from '../../text/decode-text.ts';
import type { MarkFlags } from './flags.ts';

export interface OpenGradebook {
  /** Adds what only the gradebook knows: Moodle's lateness, and the id of a folder that has none. */
  complete(this: void, submission: Submission): Submission;
  save(rows: readonly MarksRow[], file: string): Promise<void>;
}

/** Reads the platform's export, so that a fault in it is found before anything runs. */
export async function openGradebook(
  { gradebook: given, column, outOf }: MarkFlags,
  submissions: readonly Submission[],
  scenarios: readonly Scenario[],
): Promise<OpenGradebook | undefined> {
  if (given === undefined) {
    if ((column ?? outOf) === undefined) return undefined;
    throw new InputError('--column and --out-of are for a gradebook', 'give --gradebook too');
  }
  if (outOf !== undefined && !(/^\d+(\.\d+)?$/.test(outOf) && Number(outOf) > 0))
    throw new InputError('--out-of is no number of points', 'give one such as 10 or 7.5');
  const bytes = await readBytes(given);
  const book = await inFile(given, () => {
    const read = readGradebook(decodeText(bytes).text, column);
    if (submissions.some((one) => enrolledAs(one, read).length > 0)) return read;
    throw new InputError(
      'none of the submissions is of a student here',
      "give this course's export",
    );
  });
  const most = mostPoints(scenarios);
  const fullMarks = outOf === undefined ? (fullMarksIn(book) ?? most) : Number(outOf);
  const scaled =
    fullMarks === most
      ? ''
      : ` The scenarios' ${counted(most, 'point')} will count as ${fullMarks} there; --out-of gives another figure.`;
  tell(`The marks are for the column ${JSON.stringify(book.rows[0]?.[book.column])}.${scaled}`);

  return {
    complete(submission) {
      const [enrolled] = enrolledAs(submission, book);
      const { id = enrolled?.id, isLate = enrolled?.isLate } = submission;
      return { ...submission, id, isLate };
    },
    async save(rows, file) {
      const graded = rows.map((row) => {
        const points = pointsIn(row.marks, scenarios);
        return { ...row, share: points && points / most };
      });
      const { text, remarks } = fillGradebook(book, graded, fullMarks);
      await writeWhole(file, bytes[0] === 0xef ? `\ufeff${text}` : text);
      print(`The gradebook to upload is ${file}.`);
      for (const remark of remarks) print(remark);
    },
  };
}
