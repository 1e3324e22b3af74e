import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { InputError } from '../../../machines/kit/input-error.ts';
import { FileError, inFile, readText } from '../../node/files.ts';
import { packagePath } from '../../node/package-files.ts';
import { parseFeature } from '../../spec/feature.ts';
import type { Feature } from '../../spec/feature.ts';

/** `a.feature:12:30` as its path and its lines. */
export function splitLines(given: string): { path: string; lines: number[] } {
  const suffix = existsSync(given) ? '' : (/(:\d+)+$/.exec(given)?.[0] ?? '');
  return {
    path: given.slice(0, given.length - suffix.length),
    lines: suffix.split(':').slice(1).map(Number),
  };
}

/** The features at some paths, or else the bundled ones, each with only the scenarios that its lines name. */
export async function findFeatures(
  paths: readonly string[],
  knows: (text: string) => boolean,
  phrases?: string,
): Promise<Feature[]> {
  const found = new Map<string, { feature: Feature; chosen: Set<number> }>();
  for (const given of paths.length > 0 ? paths : [packagePath('features')]) {
    const { path, lines } = splitLines(given);
    let count = 0;
    for (const file of await inFile(path, () => filesAt(path))) {
      // A phrase file is Gherkin too, and may lie among the features.
      if (phrases !== undefined && resolve(file) === resolve(phrases)) continue;
      const name = paths.length > 0 ? file : relative(packagePath('.'), file);
      const entry = found.get(resolve(file)) ?? {
        feature: await readFeature(file, name, knows),
        chosen: new Set<number>(),
      };
      found.set(resolve(file), entry);
      const chosen = await inFile(name, () => scenarioLines(entry.feature, lines));
      for (const line of chosen) entry.chosen.add(line);
      count += chosen.length + entry.feature.faults.length;
    }
    if (count === 0)
      throw new FileError(
        path,
        new InputError(
          'there is no scenario here',
          'name a .feature file that has one, or its folder',
        ),
      );
  }
  return [...found.values()].map(({ feature, chosen }) => ({
    ...feature,
    scenarios: feature.scenarios.filter(({ line }) => chosen.has(line)),
  }));
}

async function readFeature(
  file: string,
  name: string,
  knows: (text: string) => boolean,
): Promise<Feature> {
  const text = await readText(file);
  return inFile(name, () => parseFeature(name, text, knows));
}

async function filesAt(path: string): Promise<string[]> {
  if (path === '-' || !(await stat(path)).isDirectory()) return [path];
  const entries = (await readdir(path, { withFileTypes: true })).filter(
    ({ name }) => !/^(\.|~\$|node_modules$)/.test(name),
  );
  const wanted = entries.filter((entry) => entry.isDirectory() || /\.feature$/i.test(entry.name));
  return (await Promise.all(wanted.map(({ name }) => filesAt(join(path, name))))).flat().sort();
}

/** A line may be a scenario's heading, a row of its examples, or one of its steps. */
function scenarioLines({ scenarios }: Feature, lines: readonly number[]): number[] {
  if (lines.length === 0) return scenarios.map(({ line }) => line);
  return lines.flatMap((line) => {
    const named = scenarios.filter(
      (one) => one.lines.includes(line) || one.steps.some((step) => step.line === line),
    );
    if (named.length === 0)
      throw new InputError('no scenario is on this line', 'give the line of a "Scenario:"', {
        line,
      });
    return named.map((one) => one.line);
  });
}
