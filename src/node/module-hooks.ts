import { realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { LoadHook, ResolveHook } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { moduleAt } from './module-at.ts';

// Node runs these on a thread of its own, so this file is built as an entry: see user-module.ts.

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

export const resolve: ResolveHook = async (specifier, context, next) => {
  // Two copies of cucumber-js cannot share their step definitions.
  if (specifier === '@cucumber/cucumber')
    return next(specifier, { ...context, parentURL: import.meta.url });
  try {
    return await next(specifier, context);
  } catch (error) {
    if (/^xstate(\/|$)/.test(specifier))
      return next(specifier, { ...context, parentURL: import.meta.url });
    const url = ownCopyOf(specifier) ?? relativeModule(specifier, context.parentURL);
    if (url === undefined) throw error;
    return { url, shortCircuit: true };
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (
    !/^file:.*\.(m?ts|js|json)$/i.test(url) ||
    url.includes('/node_modules/') ||
    url.startsWith(new URL('.', import.meta.url).href)
  )
    return next(url, context);
  const filePath = fileURLToPath(url);
  const { decodeText } = await import('../../machines/kit/decode-text.ts');
  const { text } = decodeText(await readFile(filePath));
  // TypeScript lets a JSON file be imported without `with { type: 'json' }`, and Node does not.
  if (url.endsWith('.json')) {
    const source = `export default JSON.parse(${JSON.stringify(text)});`;
    return { format: 'module', source, shortCircuit: true };
  }
  if (url.endsWith('.js') && !/^\s*(import|export)\b/m.test(text)) return next(url, context);
  const { transform } = await import('sucrase');
  const { code } = transform(text, {
    transforms: ['typescript'],
    disableESTransforms: true,
    filePath,
  });
  return { format: 'module', source: code, shortCircuit: true };
};
