import { expect, test } from 'vitest';
import { fillGradebook, fullMarksIn } from '../../src/students/marking/gradebook/fill-gradebook.ts';
import { readGradebook } from '../../src/students/marking/gradebook/read-gradebook.ts';

const lines = (...rows: string[]) => `${rows.join('\r\n')}\r\n`;

const canvas = (...marks: string[]) =>
  lines(
    'Student,ID,SIS User ID,SIS Login ID,Section,Lab 7 (50100),Lab 8 (50101),Current Score',
    ',,,,,Manual Posting,Manual Posting,',
    '"    Points Possible",,,,,10.00,10.00,(read only)',
    ...['"Lee, Ann",101,007,alee', '"Wu, Cy",102,008,cwu', '"Day, Di",103,009,dday'].map(
      (student, index) => `${student},S1,9.50,${marks[index] ?? ''},95`,
    ),
    '"Student, Test",999,,,S1,,,',
  );

test("Canvas's empty column is filled in, a doubt stays empty, and all else is as it was", () => {
  const book = readGradebook(canvas(), undefined);
  const graded = [
    { student: 'leeann', id: '101', share: 2 / 3 },
    { student: 'wucy', id: '102', share: undefined },
    { student: 'dropped', id: '555', share: 1 },
  ];
  expect(fillGradebook(book, graded, fullMarksIn(book)!)).toEqual({
    text: canvas('6.67'),
    remarks: [
      '1 student handed nothing in: Day, Di.',
      '1 student got no mark, for want of a look: Wu, Cy.',
      '1 student had no row in the gradebook: dropped.',
    ],
  });
});

test('an excused student stays so, a changed mark is named, and a folder may be named by its login', () => {
  const book = readGradebook(canvas('EX', '3', '0'), 'lab 8');
  const graded = ['alee', 'cwu', 'dday'].map((student) => ({ student, share: 0 }));
  expect(fillGradebook(book, graded, 10)).toEqual({
    text: canvas('EX', '0', '0'),
    remarks: ['1 student stayed excused: Lee, Ann.', '1 student had another mark before: Wu, Cy.'],
  });
});

test('a column in doubt, a missing one and another kind of table are refused', () => {
  expect(() => readGradebook(canvas('1'), undefined)).toThrow(/--column "Lab 7 .* or "Lab 8/);
  expect(() => readGradebook(canvas(), 'Lab 9')).toThrow('there is no column');
  expect(() => readGradebook('name,mark\nAnn,3', undefined)).toThrow('neither');
});

test("Moodle's worksheet keeps its decimal comma, and says who was late", () => {
  const moodle = (mark: string) =>
    lines(
      'Identifier;Full name;Email address;Status;Grade;Maximum Grade;Feedback comments',
      `Participant 71;Ann Lee;a@example.org;Submitted for grading - 2 hours late;${mark};5,00;`,
      'Participant 72;Cy Wu;c@example.org;No submission;;5,00;',
    );
  const book = readGradebook(moodle(''), undefined);
  expect(book.students.map(({ isLate }) => isLate)).toEqual([true, false]);
  expect(
    fillGradebook(book, [{ student: 'Ann Lee', id: '71', share: 0.5 }], fullMarksIn(book)!),
  ).toEqual({ text: moodle('2,5'), remarks: ['1 student handed nothing in: Cy Wu.'] });
});
