import { InputError } from '../../../machines/kit/input-error.ts';
import { print, tell } from '../../node/terminal.ts';
import type { Tried } from '../../spec/bug-hunt.ts';
import { codeOf } from '../../spec/judged.ts';
import type { Verdict } from '../../spec/matrix.ts';
import { selectScenarios } from '../../spec/selection.ts';
import type { Opened } from '../../spec/world.ts';
import { Cucumber } from './cucumber.ts';
import { findFeatures } from './find-features.ts';
import { subjectsOf } from './subjects.ts';
import { loadSupport } from './support.ts';
import type { TrialFlags } from './trial-flags.ts';
import { unmatchedIn } from './unmatched.ts';

export interface TestFlags extends TrialFlags {
  readonly tags?: string;
  readonly name?: string[];
  readonly dryRun?: true;
  readonly format?: string[];
  readonly runs?: string;
  readonly matrix?: string | true;
  readonly coverage?: string | true;
  readonly bugs?: true;
  readonly watch?: true;
}

/** Returns whether all is well. */
export async function runFeatures(paths: readonly string[], flags: TestFlags): Promise<boolean> {
  const { matcher, settings, tested, tags: usualTags } = await subjectsOf(paths, flags);
  if (tested && flags.bugs)
    throw new InputError("--bugs switches on the labs' own bugs", 'leave it out with --program');
  const support = await loadSupport(matcher.steps, flags.steps ?? []);
  const features = await findFeatures(paths, support.knows, flags.phrases);
  const all = features.flatMap(({ scenarios }) => scenarios);
  const faults = features.flatMap(({ file, faults: own }) =>
    own.map((fault) => fault.inFile(file)),
  );
  const tags = flags.tags ?? (paths.length === 0 ? usualTags : undefined);
  const scenarios = all.length === 0 ? [] : selectScenarios(all, { tags, names: flags.name });

  const cucumber = new Cucumber(support, features);
  const save =
    flags.runs === undefined ? undefined : (await import('./keepsakes.ts')).runSaver(flags.runs);
  const tried: (Tried & Verdict & { opened: Opened | undefined })[] = [];
  const passed =
    scenarios.length > 0 &&
    (await cucumber.run(scenarios, {
      settings,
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
  const unmatched = passed && !flags.dryRun ? [] : await unmatchedIn(scenarios, support, !!tested);
  const complaints = [...faults, ...unmatched];
  for (const complaint of new Set(complaints)) tell(complaint);

  // A formatter's JSON or XML has standard output to itself.
  const say = flags.format?.some((format) => /^(junit|html|json|message|gradescope)$/.test(format))
    ? tell
    : print;
  if (tested && tested.reached.size > 0) {
    const { reachOf, reachSentences } = await import('../../spec/program/reach.ts');
    for (const sentence of reachSentences(await reachOf(tested))) say(sentence);
  }
  let caught = true;
  if (!flags.dryRun && (flags.matrix || flags.coverage || flags.bugs)) {
    const quality = await import('./quality.ts');
    if (flags.matrix) await quality.reportMatrix(tried, flags.matrix, say);
    if (flags.coverage && !tested)
      await quality.reportCoverage(
        tried.flatMap(({ opened }) => opened ?? []),
        flags.coverage,
        say,
      );
    if (flags.bugs) caught = await quality.reportBugs(tried, cucumber, settings.labs, say);
  }
  return passed && caught && complaints.length === 0;
}
