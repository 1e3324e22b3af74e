import { readdirSync, readFileSync } from 'node:fs';
import { DomUtils, parseDocument } from 'htmlparser2';
import { loadCatalogue } from '../../src/labs/gherkin/catalogue.ts';
import { parseFeature } from '../../src/spec/feature.ts';
import { runScenario } from '../../src/spec/runner.ts';
import { StepMatcher } from '../../src/spec/step-matcher.ts';

const { labs, steps } = await loadCatalogue();
const matcher = new StepMatcher(steps);

/** A host with the build's fonts, which keeps its warnings. */
export function paperHost() {
  const warnings: string[] = [];
  return {
    load: async (name: string) => readFileSync(`dist/page/files/${name}`),
    fonts: [],
    warnings,
    warn: (sentence: string) => void warnings.push(sentence),
    reworded: (message: string) => message,
    pause: async () => {},
  };
}

export async function resultsOf(text: string, name = '') {
  const { scenarios } = parseFeature('a.feature', text, matcher.knows);
  const results: Awaited<ReturnType<typeof runScenario>>[] = [];
  for (const scenario of scenarios.filter((one) => one.name.includes(name)))
    results.push(await runScenario(scenario, matcher, { labs }));
  return results;
}

export async function bundledResults(lab: string, name = '') {
  const results: Awaited<ReturnType<typeof resultsOf>> = [];
  for (const file of readdirSync(`features/${lab}`))
    results.push(...(await resultsOf(readFileSync(`features/${lab}/${file}`, 'utf8'), name)));
  return results;
}

export const parsed = (markup: string) => parseDocument(markup, { xmlMode: true });
export const elements = (root, tag: string) => DomUtils.getElementsByTagName(tag, root);

/** The size of each text of an SVG, through its transforms and its inner viewports. */
export function textSizes(node, size = 16, scale = 1): number[] {
  const { attribs = {}, children = [] } = node;
  const own = Number(attribs['font-size'] ?? size);
  const viewport = attribs.viewBox ? attribs.width / attribs.viewBox.split(' ')[2] : 1;
  const within = scale * viewport * Number(/scale\(([\d.]+)/.exec(attribs.transform)?.[1] ?? 1);
  if (node.name === 'text') return DomUtils.textContent(node).trim() ? [own * within] : [];
  return children.flatMap((child) => textSizes(child, own, within));
}
