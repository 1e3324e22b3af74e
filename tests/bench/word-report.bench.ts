import { folderWith } from '../support/command.ts';

const SCENARIOS = 2000;
const MOST_MEGABYTES = 400;
/** Node's own count of the most memory that the process held, in kB. */
const TELL_PEAK = `process.on('exit', () => console.log(process.resourceUsage().maxRSS));`;

/** Each has a maze of its own, so that no two share a picture. */
function scenarioOf(index: number) {
  const squares = index.toString(2).padStart(11, '0').replaceAll('0', '.').replaceAll('1', '#');
  return `Scenario: Maze ${index + 1}
  Given the maze:
    """
    S.........E
    ${squares}
    """
  When I solve the maze
  Then the maze is solved
  And every move is legal`;
}

export default async function* () {
  const scenarios = Array.from({ length: SCENARIOS }, (_, index) => scenarioOf(index));
  using folder = folderWith({
    'many.feature': ['Feature: Many', ...scenarios].join('\n'),
    'peak.cjs': TELL_PEAK,
  });
  const { status, out, err } = folder.chalkstep(['report', 'many.feature', '-o', 'r.docx'], '', {
    NODE_OPTIONS: '--require ./peak.cjs',
  });
  if (status !== 0) throw new Error(err);
  const megabytes = (Number(out) * 1024) / 1e6;
  yield {
    what: 'The most memory for a Word report of 2,000 scenarios, each with its table and its figure',
    measured: `${megabytes.toFixed(0)} MB`,
    target: `under ${MOST_MEGABYTES} MB`,
    holds: megabytes < MOST_MEGABYTES,
  };
}
