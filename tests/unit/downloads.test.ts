import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readWork } from '../../src/students/marking/downloads/read-work.ts';
import { submissionsIn } from '../../src/students/marking/downloads/submissions.ts';
import { folderWith } from '../support/command.ts';
import { zipOf } from '../support/marking.ts';

type Files = Record<string, string | Uint8Array>;

async function read(files: Files, path = '.') {
  using folder = folderWith(files);
  const { submissions } = await submissionsIn(join(folder.path, path), () => false);
  const rows = [];
  for (const submission of submissions) {
    const { student, id, isLate } = submission;
    const texts = await readWork(submission).then(
      (work) => Object.fromEntries([...work.files].map(([name, bytes]) => [name, textOf(bytes)])),
      (error: Error) => error.message,
    );
    rows.push({ student, id, isLate, files: texts });
  }
  return rows;
}

const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();

const CANVAS: Files = {
  'leeann_101_9001_Main.java': 'first',
  'leeann_101_9007_Main-1.java': 'second',
  'leeann_101_9002_report.pdf': 'pdf',
  'o_neilbo_LATE_102_9010_lab8.zip': zipOf({ 'lab8/main.py': 'bo' }),
  'wucy_103_9003_project.zip': zipOf({ 'src/main.js': 'old', 'src/util.js': 'kept' }),
  'wucy_103_9004_main.js': 'mended',
  'marking notes.pdf': 'stray',
};
const MOODLE: Files = {
  'Zoë Ångström_71_assignsubmission_file_/Main.java': 'zoe',
  'Ann Lee_72_assignsubmission_file/work.zip': zipOf({ 'main.py': 'ann' }),
  'Ann Lee_73_assignsubmission_file_main.js': 'another ann',
  'Participant_74_assignsubmission_file_/main.js': 'blind',
  'Participant_75_assignsubmission_file_/main.js': 'blind too',
};

const under = (top: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([name, one]) => [`${top}/${name}`, one]));
const FORMS: [string, (files: Files) => ReturnType<typeof read>][] = [
  ['unpacked', (files) => read(files)],
  ['zipped', (files) => read({ 'all.zip': zipOf(files) }, 'all.zip')],
  ['zipped, in a folder', (files) => read({ 'all.zip': zipOf(files) })],
  ['zipped with its folder', (files) => read({ 'a.zip': zipOf(under('all', files)) }, 'a.zip')],
];

test.each(FORMS)("Canvas's download, %s, gives each student's latest work", async (_, form) => {
  expect(await form(CANVAS)).toEqual([
    {
      student: 'leeann',
      id: '101',
      isLate: false,
      files: { 'Main.java': 'second', 'report.pdf': 'pdf' },
    },
    { student: 'o_neilbo', id: '102', isLate: true, files: { 'main.py': 'bo' } },
    {
      student: 'wucy',
      id: '103',
      isLate: false,
      files: { 'main.js': 'mended', 'util.js': 'kept' },
    },
  ]);
});

test.each(FORMS)("Moodle's download, %s, keeps namesakes apart", async (_, form) => {
  expect(await form(MOODLE)).toEqual([
    { student: 'Ann Lee', id: '72', files: { 'main.py': 'ann' } },
    { student: 'Ann Lee', id: '73', files: { 'main.js': 'another ann' } },
    { student: 'Participant', id: '74', files: { 'main.js': 'blind' } },
    { student: 'Participant', id: '75', files: { 'main.js': 'blind too' } },
    { student: 'Zoë Ångström', id: '71', files: { 'Main.java': 'zoe' } },
  ]);
});

test('a late attempt in another language takes the place of the first', async () => {
  const [ann] = await read({
    'ann_1_10_Main.java': 'java',
    'ann_LATE_1_12_main.py': 'python',
    'bo_2_11_main.py': '',
  });
  expect(ann).toEqual({ student: 'ann', id: '1', isLate: true, files: { 'main.py': 'python' } });
});

test("names that are Canvas's by chance stay a student each", async () => {
  const rows = await read({ 'lab_8_1001_maze.js': 'a', 'lab_8_1002_maze.js': 'b' });
  expect(rows.map(({ student }) => student)).toEqual(['lab_8_1001_maze', 'lab_8_1002_maze']);
});

test("a damaged zip is its student's trouble alone", async () => {
  const rows = await read({ 'ann_1_10_lab.zip': 'PK', 'bo_2_11_main.py': 'bo' });
  expect(rows.map(({ files }) => files)).toEqual([
    expect.stringContaining('zip'),
    { 'main.py': 'bo' },
  ]);
});
