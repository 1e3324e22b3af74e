import { loadCatalogue } from '../../labs/catalogue.ts';
import { print, tell } from '../../node/terminal.ts';
import type { Tried } from '../../spec/bug-hunt.ts';
import type { Scenario } from '../../spec/feature.ts';
import { codeOf } from '../../spec/judged.ts';
import type { Verdict } from '../../spec/matrix.ts';
import { selectScenarios } from '../../spec/selection.ts';
import { StepMatcher } from '../../spec/step-matcher.ts';
import type { Opened } from '../../spec/world.ts';
import { Cucumber } from './cucumber.ts';
import { findFeatures } from './find-features.ts';
import { loadSupport } from './support.ts';
import type { Support } from './support.ts';

export interface TestFlags {
  readonly code?: string;
  readonly tags?: string;
  readonly name?: string[];
  readonly dryRun?: true;
  readonly format?: string[];
  readonly runs?: string;
  readonly steps?: string[];
  readonly matrix?: string | true;
  readonly coverage?: string | true;
  readonly bugs?: true;
  readonly watch?: true;
}

/** Returns whether all is well. */
export async function runFeatures(paths: readonly string[], flags: TestFlags): Promise<boolean> {
  const { labs, steps } = await loadCatalogue();
  const support = await loadSupport(steps, flags.steps ?? []);
  const features = await findFeatures(paths, support.knows);
  const all = features.flatMap(({ scenarios }) => scenarios);
  const faults = features.flatMap(({ file, faults: own }) =>
    own.map((fault) => fault.inFile(file)),
  );
  const judged =
    flags.code === undefined
      ? undefined
      : await (await import('../student-work.ts')).judgingOf(flags.code, labs);
  const tags = flags.tags ?? (paths.length === 0 ? judged?.tags : undefined);
  const scenarios = all.length === 0 ? [] : selectScenarios(all, { tags, names: flags.name });

  const cucumber = new Cucumber(support, features);
  const save =
    flags.runs === undefined ? undefined : (await import('./keepsakes.ts')).runSaver(flags.runs);
  const tried: (Tried & Verdict & { opened: Opened | undefined })[] = [];
  const passed =
    scenarios.length > 0 &&
    (await cucumber.run(scenarios, {
      settings: { labs, standIn: judged?.standIn },
      formats: flags.format ?? [],
      dryRun: flags.dryRun,
      async after(scenario, status, world) {
        const { opened } = world;
        const code = opened && codeOf(opened);
        tried.push({
          scenario,
          status,
          code,
          opened: flags.coverage || flags.bugs ? opened : undefined,
        });
        if (status === 'failed') await (await import('./keepsakes.ts')).attachFigures(world);
        if (opened) await save?.(scenario.name, opened);
      },
    }));
  for (const scenario of scenarios)
    if (scenario.steps.length === 0) tried.push({ scenario, status: 'failed', opened: undefined });
  const complaints = [...faults, ...(passed && !flags.dryRun ? [] : unmatched(scenarios, support))];
  for (const complaint of new Set(complaints)) tell(complaint);

  let caught = true;
  if (!flags.dryRun && (flags.matrix || flags.coverage || flags.bugs)) {
    const quality = await import('./quality.ts');
    // A formatter's JSON or XML has standard output to itself.
    const say = flags.format?.some((format) => /^(junit|html|json|message)$/.test(format))
      ? tell
      : print;
    if (flags.matrix) await quality.reportMatrix(tried, flags.matrix, say);
    if (flags.coverage)
      await quality.reportCoverage(
        tried.flatMap(({ opened }) => opened ?? []),
        flags.coverage,
        say,
      );
    if (flags.bugs) caught = await quality.reportBugs(tried, cucumber, labs, say);
  }
  return passed && caught && complaints.length === 0;
}

function unmatched(scenarios: readonly Scenario[], { steps, knows }: Support): string[] {
  const matcher = new StepMatcher(steps);
  return scenarios.flatMap(({ file, steps: written }) =>
    written.flatMap(({ text, line }) => {
      if (!knows(text)) return [`${file}:${line}:1: ${matcher.advice(text)}`];
      return matcher.matches(text).length > 1
        ? [`${file}:${line}:1: several definitions match this step; make their patterns differ`]
        : [];
    }),
  );
}
