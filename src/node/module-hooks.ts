import { readFileSync, realpathSync } from 'node:fs';
import type { LoadHook, ResolveHook } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { transform } from 'sucrase';
import { decodeText } from '../text/decode-text.ts';
import { moduleAt } from './module-at.ts';

// Before Node 26 these run on a thread of their own, so this file is built as an entry, and there
// `next` gives a promise. Later they run in place, and may not wait: see user-module.ts.

/** What a user's module may import though its folder has no `node_modules`. */
function ownCopyOf(specifier: string): string | undefined {
  const part = /^chalkstep\/([\w-]+)$/.exec(specifier)?.[1];
  const entry = specifier === 'chalkstep' ? 'index' : part && `${part}-api`;
  return entry ? new URL(`${entry}.js`, import.meta.url).href : undefined;
}

function relativeModule(specifier: string, importer = ''): string | undefined {
  if (!specifier.startsWith('.') || !importer.startsWith('file:')) return undefined;
  const file = moduleAt(dirname(fileURLToPath(importer)), specifier);
  return file && pathToFileURL(realpathSync(file)).href;
}

export const resolve: ResolveHook = (specifier, context, next) => {
  // Two copies of cucumber-js cannot share their step definitions.
  if (specifier === '@cucumber/cucumber')
    return next(specifier, { ...context, parentURL: import.meta.url });
  const recover = (error: unknown): ReturnType<ResolveHook> => {
    if (/^xstate(\/|$)/.test(specifier))
      return next(specifier, { ...context, parentURL: import.meta.url });
    const url = ownCopyOf(specifier) ?? relativeModule(specifier, context.parentURL);
    if (url === undefined) throw error;
    return { url, shortCircuit: true };
  };
  try {
    const found = next(specifier, context);
    return found instanceof Promise ? found.catch(recover) : found;
  } catch (error) {
    return recover(error);
  }
};

export const load: LoadHook = (url, context, next) => {
  if (
    context.conditions?.includes('require') ||
    !/^file:.*\.(m?ts|js|json)$/i.test(url) ||
    url.includes('/node_modules/') ||
    url.startsWith(new URL('.', import.meta.url).href)
  )
    return next(url, context);
  const filePath = fileURLToPath(url);
  const { text } = decodeText(readFileSync(filePath));
  // TypeScript lets a JSON file be imported without `with { type: 'json' }`, and Node does not.
  if (url.endsWith('.json')) {
    const source = `export default JSON.parse(${JSON.stringify(text)});`;
    return { format: 'module', source, shortCircuit: true };
  }
  if (url.endsWith('.js') && !/^\s*(import|export)\b/m.test(text)) return next(url, context);
  const { code } = transform(text, {
    transforms: ['typescript'],
    disableESTransforms: true,
    filePath,
  });
  return { format: 'module', source: code, shortCircuit: true };
};
