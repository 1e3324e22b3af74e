import { loadConfiguration, runCucumber } from '@cucumber/cucumber/api';
import type { ITestCaseHookParameter } from '@cucumber/cucumber';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Writable } from 'node:stream';
import { InputError } from '../../../machines/kit/input-error.ts';
import { listed, quoted } from '../../../machines/kit/words.ts';
import type { Feature, Scenario } from '../../spec/feature.ts';
import type { WorldSettings } from '../../spec/world.ts';
import type { CucumberWorld, Support } from './support.ts';

const FORMATS = [
  'pretty',
  'progress',
  'progress-bar',
  'summary',
  'junit',
  'html',
  'json',
  'message',
  'usage',
  'rerun',
];

export interface CucumberRun {
  readonly settings: WorldSettings;
  /** Without any, the run prints nothing and stops at its first failure. */
  readonly formats?: readonly string[];
  readonly dryRun?: boolean;
  after(scenario: Scenario, status: string, world: CucumberWorld): void | Promise<void>;
}

/** cucumber-js reads only UTF-8 files from disk, so it is given clean copies in a folder of their own. */
export class Cucumber {
  private readonly folder = mkdtempSync(join(tmpdir(), 'chalkstep-'));
  private readonly copies = new Map<string, Feature>();
  private readonly support: Support;

  constructor(support: Support, features: readonly Feature[]) {
    this.support = support;
    process.once('exit', () => rmSync(this.folder, { recursive: true, force: true }));
    for (const feature of features) {
      const parts = feature.file.split(/[\\/]/).filter((part) => !/^\.*$/.test(part));
      // cucumber-js takes a path for a glob.
      let stem = parts
        .join('/')
        .replace(/[*?[\]{}()!:@+]|^\./g, '_')
        .replace(/\.feature$/i, '');
      while (this.copies.has(`${stem}.feature`)) stem += '_';
      const copy = join(this.folder, `${stem}.feature`);
      mkdirSync(dirname(copy), { recursive: true });
      writeFileSync(copy, feature.text);
      this.copies.set(`${stem}.feature`, feature);
    }
  }

  /** Returns whether every scenario passed. */
  async run(scenarios: readonly Scenario[], run: CucumberRun): Promise<boolean> {
    const { settings, formats, dryRun = false } = run;
    const paths = [...this.copies].flatMap(([uri, { file }]) => {
      const lines = scenarios.filter((one) => one.file === file).map(({ line }) => line);
      return lines.length > 0 ? [[uri, ...lines].join(':')] : [];
    });
    this.support.hooks = {
      settings,
      before: (started) => {
        const { fault, file } = this.scenarioOf(started);
        if (fault) throw new Error(fault.inFile(file));
      },
      after: async (world, ended) =>
        run.after(this.scenarioOf(ended), ended.result?.status.toLowerCase() ?? '', world),
    };
    const provided = {
      paths,
      dryRun,
      failFast: !formats,
      format: (formats ?? []).map(formatOf),
      formatOptions: { printAttachments: false },
    };
    const stdout = formats
      ? process.stdout
      : new Writable({ write: (_chunk, _encoding, done) => done() });
    const environment = { cwd: this.folder, stdout };
    const { runConfiguration } = await loadConfiguration({ file: false, provided }, environment);
    return (await runCucumber({ ...runConfiguration, support: this.support.library }, environment))
      .success;
  }

  private scenarioOf({ pickle }: ITestCaseHookParameter): Scenario {
    const feature = this.copies.get(pickle.uri.replaceAll('\\', '/'));
    return feature?.scenarios.find(({ line }) => line === pickle.location?.line) as Scenario;
  }
}

function formatOf(given: string): [string] | [string, string] {
  const [name = '', ...rest] = given.split(':');
  if (!FORMATS.includes(name))
    throw new InputError(`there is no format ${quoted(name)}`, `choose ${listed(FORMATS, 'or')}`);
  return rest.length > 0 ? [name, resolve(rest.join(':'))] : [name];
}
