import { loadConfiguration, runCucumber } from '@cucumber/cucumber/api';
import type { ITestCaseHookParameter } from '@cucumber/cucumber';
import { writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { inFile, writeWhole } from '../../node/files.ts';
import { scratchFolder } from '../../node/leftovers.ts';
import { print, results, tell } from '../../node/terminal.ts';
import type { Feature, Scenario } from '../../spec/feature.ts';
import { codeOf, judgedSentence } from '../../spec/judged.ts';
import { pointsOf } from '../../spec/points.ts';
import type { WorldSettings } from '../../spec/world.ts';
import { isProseOnScreen, outputOf } from './formats.ts';
import { withJudged } from './judged.ts';
import { makeShowable } from './showable.ts';
import type { CucumberWorld, Hooks, Support } from './support.ts';

export interface CucumberRun {
  readonly settings: WorldSettings;
  /** Without any, the run prints nothing. */
  readonly formats?: readonly string[];
  readonly failFast?: boolean;
  readonly afterStep?: Hooks['afterStep'];
  readonly dryRun?: boolean;
  after(scenario: Scenario, status: string, world: CucumberWorld): void | Promise<void>;
}

/**
 * cucumber-js reads only UTF-8 files from disk, takes their paths for globs, and writes its own
 * files bit by bit. So it works in a folder of its own, on numbered copies.
 */
export class Cucumber {
  private readonly folder = scratchFolder().path;
  private readonly copies: ReadonlyMap<string, Feature>;
  private readonly support: Support;

  constructor(support: Support, features: readonly Feature[]) {
    this.support = support;
    // cucumber-js does not read NO_COLOR.
    if (process.env.NO_COLOR) process.env.FORCE_COLOR ??= '0';
    this.copies = new Map(features.map((feature, index) => [`${index}.feature`, feature]));
    for (const [uri, { text }] of this.copies) writeFileSync(join(this.folder, uri), text);
  }

  /** Returns whether every scenario passed. */
  async run(scenarios: readonly Scenario[], run: CucumberRun): Promise<boolean> {
    const { settings, formats, dryRun = false, failFast = false, afterStep } = run;
    const paths = [...this.copies].flatMap(([uri, { file }]) => {
      const lines = scenarios.filter((one) => one.file === file).map(({ line }) => line);
      return lines.length > 0 ? [[uri, ...lines].join(':')] : [];
    });
    const codes: string[] = [];
    this.support.hooks = {
      settings,
      afterStep,
      before: (world, started) => {
        const { fault, file, steps } = this.scenarioOf(started);
        world.steps = steps;
        if (fault) throw new Error(fault.inFile(file));
      },
      after: async (world, ended) => {
        await run.after(this.scenarioOf(ended), ended.result?.status.toLowerCase() ?? '', world);
        const code = world.opened && codeOf(world.opened);
        if (code === undefined) return;
        codes.push(code);
        world.log(judgedSentence([code]));
      },
    };
    const outputs = (formats ?? []).map((given, index) =>
      outputOf(given, join(this.folder, `${index}.out`)),
    );
    if (outputs.some(({ name }) => name === 'gradescope'))
      for (const scenario of scenarios) await inFile(scenario.file, () => pointsOf(scenario));
    const provided = {
      paths,
      dryRun,
      failFast,
      format: outputs.map(({ name, file, draft }): [string, string?] =>
        file ? [name === 'gradescope' ? 'json' : name, draft] : [name],
      ),
      formatOptions: { printAttachments: false },
    };
    const isLive = formats && outputs.every(({ file }) => file !== '-');
    const stdout = isLive ? results : new Writable({ write: (_chunk, _encoding, done) => done() });
    const environment = { cwd: this.folder, stdout };
    const { runConfiguration } = await loadConfiguration({ file: false, provided }, environment);
    const { success } = await runCucumber(
      { ...runConfiguration, support: this.support.library },
      environment,
      (envelope) => makeShowable(envelope, (uri) => this.copies.get(uri)?.file),
    );
    const sentence = dryRun ? 'Judged: nothing, as this is a dry run.' : judgedSentence(codes);
    for (const { name, file, draft } of outputs)
      if (file) await writeWhole(file, withJudged(name, await readFile(draft, 'utf8'), sentence));
    if (formats) (isProseOnScreen(outputs) ? print : tell)(sentence);
    return success;
  }

  private scenarioOf({ pickle }: ITestCaseHookParameter): Scenario {
    const feature = this.copies.get(pickle.uri);
    return feature?.scenarios.find(({ line }) => line === pickle.location?.line) as Scenario;
  }
}
