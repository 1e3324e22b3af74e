import { basename, resolve } from 'node:path';
import { parse } from 'acorn';
import type { Literal } from 'acorn';
import { transform } from 'sucrase';
import { InputError } from '../../../machines/kit/input-error.ts';
import { quoted } from '../../../machines/kit/words.ts';
import { inFile, readText } from '../../node/files.ts';
import { loadFault } from '../../node/user-module.ts';
import { findModule } from './find-module.ts';

/** A teacher's modules and all that they import, as JavaScript for a browser. Nothing else is served. */
export class ModuleGraph {
  /** Each module's code, by its name in the graph. */
  readonly codes = new Map<string, string>();
  private readonly names = new Map<string, string>();

  /** Adds a module with its imports, and returns its name. The name says nothing of its folder. */
  async add(file: string): Promise<string> {
    const known = this.names.get(resolve(file));
    if (known) return known;
    const name = `${this.names.size}/${encodeURIComponent(basename(file))}`;
    this.names.set(resolve(file), name);
    const text = await readText(file);
    this.codes.set(name, await inFile(file, () => this.linked(file, text)));
    return name;
  }

  private async linked(file: string, text: string): Promise<string> {
    const { code, imports } = compiled(file, text);
    let linked = '';
    let copied = 0;
    for (const { source, end } of imports) {
      const specifier = String(source.value);
      const found = findModule(specifier, resolve(file));
      if (!found) {
        throw new InputError(
          `the page cannot import ${quoted(specifier)}`,
          'import only your own modules, and installed packages that run in a browser',
          { line: source.loc?.start.line ?? 1 },
        );
      }
      // What follows the specifier, such as `with { type: 'json' }`, is dropped: all is served as code.
      linked += `${code.slice(copied, source.start)}"../${await this.add(found)}";`;
      copied = end;
    }
    return linked + code.slice(copied);
  }
}

function compiled(
  file: string,
  text: string,
): { code: string; imports: { source: Literal; end: number }[] } {
  if (file.endsWith('.json')) return { code: `export default ${text};`, imports: [] };
  try {
    const options = { transforms: ['typescript' as const], disableESTransforms: true };
    const code = /\.m?ts$/i.test(file) ? transform(text, options).code : text;
    const { body } = parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
    if (!body.some(({ type }) => /^(Import|Export)/.test(type)) && /\bexports\b/.test(code))
      throw new InputError('the page cannot load CommonJS', 'use import and export');
    const imports = body.flatMap((node) =>
      'source' in node && node.source ? [{ source: node.source, end: node.end }] : [],
    );
    return { code, imports };
  } catch (error) {
    throw error instanceof InputError ? error : loadFault(error, file);
  }
}
