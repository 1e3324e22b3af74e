import { counted } from '../../../machines/kit/words.ts';
import { languageOf } from '../../sources/languages.ts';
import type { Syntax } from '../../sources/syntax-node.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { DIALECTS } from './dialect.ts';
import type { Tested } from './tested.ts';

export function noteReached(
  { reached }: Tested,
  timeline: Timeline,
  from: number,
  to: number,
): void {
  const ids = new Set<string | undefined>();
  for (let step = from; step <= to; step += 1) ids.add(timeline.lineAt(step));
  for (const id of ids) {
    const place = id && timeline.program.recorded?.placeOf(id);
    if (place) reached.add(`${place.file}:${place.line}`);
  }
}

export interface Reach {
  readonly file: string;
  readonly statements: number;
  /** The line of each statement that never ran. */
  readonly missed: readonly number[];
  /** Those lines, with neighbours joined: `4, 9–12`. */
  readonly stretches: string;
}

/** A text that stands alone, as a docstring does, is no step; nor is a variable with no value. */
const isIdle = (node: Syntax): boolean =>
  (node.is('expression_statement') && !!node.child('string')) ||
  node.children.some((child) => child.is('variable_declarator') && !child.field('value')) ||
  node.children.some((child) => child.is('assignment') && !child.field('right'));

/**
 * For each source, the statements that no scenario has reached. They are read from it, since a file
 * that never ran has no places.
 */
export async function reachOf(tested: Tested): Promise<Reach[]> {
  const reaches: Reach[] = [];
  for (const { name, text } of tested.files) {
    if (languageOf(name)?.id !== tested.language) continue;
    const { root } = await tested.parse(text);
    const statements = root
      .descendants()
      .filter((node) => node.is(...DIALECTS[tested.language].statements) && !isIdle(node))
      .map(({ lines: [first, last] }) => {
        const lines = Array.from({ length: last - first + 1 }, (_, index) => first + index);
        return { line: first, hasRun: lines.some((line) => tested.reached.has(`${name}:${line}`)) };
      });
    const groups: number[][] = [[]];
    for (const { line, hasRun } of statements)
      if (hasRun) groups.push([]);
      else groups.at(-1)?.push(line);
    const stretches = groups
      .flatMap(([first, ...rest]) =>
        first ? [...new Set([first, rest.at(-1) ?? first])].join('–') : [],
      )
      .join(', ');
    reaches.push({ file: name, statements: statements.length, missed: groups.flat(), stretches });
  }
  return reaches;
}

/** A sentence on all of them, and then one for each file in which something never ran. */
export function reachSentences(reaches: readonly Reach[]): string[] {
  const all = reaches.reduce((sum, { statements }) => sum + statements, 0);
  const missed = reaches.flatMap((reach) => reach.missed).length;
  return [
    `The scenarios reached ${all - missed} of the program's ${counted(all, 'statement')}.`,
    ...reaches.flatMap(({ file, stretches }) =>
      stretches
        ? `Never reached in ${file}: ${/\D/.test(stretches) ? 'lines' : 'line'} ${stretches}.`
        : [],
    ),
  ];
}
