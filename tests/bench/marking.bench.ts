import { folderWith } from '../support/command.ts';
import { SOLVER } from '../support/students.ts';

/** Of each 20 students, 15 are right. The others have one of these. */
const FAULTS = [
  SOLVER.replace(' || visited[r][c]', ''),
  SOLVER.replace('r < 0 || ', ''),
  SOLVER.replace('{', '{ ('),
  SOLVER.replace('visited[r][c] = true;', 'while (!endSquare);'),
  SOLVER.replaceAll('depth + 1', 'depth'),
];

function timeOf(students: number) {
  using folder = folderWith(
    Object.fromEntries(
      Array.from({ length: students }, (_, index) => [
        `class/s${index}.ts`,
        FAULTS[index % 20] ?? SOLVER,
      ]),
    ),
  );
  const start = performance.now();
  const { out } = folder.chalkstep(['mark', 'class', '-o', 'marks.csv']);
  if (!out.includes(`of which ${students * 0.75} had no`)) throw new Error(out);
  return (performance.now() - start) / 1000;
}

export default async function* () {
  const [few, many] = [timeOf(20), timeOf(200)];
  yield {
    what: 'Marking 200 solvers, a quarter of them broken or endless, against 20',
    measured: `${(many / few).toFixed(1)} × (${many.toFixed(0)} against ${few.toFixed(1)} s)`,
    target: 'at most 10 ×',
    holds: many / few <= 10,
  };
}
