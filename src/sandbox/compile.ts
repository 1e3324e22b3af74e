import { parse } from 'acorn';
import type { Program } from 'acorn';
import { transform } from 'sucrase';
import { InputError, placeOf } from '../../machines/kit/input-error.ts';
import { Edits } from './edits.ts';
import { instrument, RUNTIME } from './instrument.ts';
import { rewriteModule } from './modules.ts';
import { outlineOf } from './outline.ts';
import type { ClassOutline } from './trace.ts';

const LONGEST_CODE = 500_000;

export interface Compiled {
  /** A function of the runtime, `require`, `module` and `exports`. It returns a reader of its own top-level names. */
  readonly script: string;
  readonly classes: ClassOutline[];
}

/** JavaScript or TypeScript as a script for QuickJS. Each line stays where it was. */
export function compile(text: string, isStepped: boolean): Compiled {
  if (text.length > LONGEST_CODE)
    throw new InputError(
      'the code is longer than 500,000 characters',
      'hand in the source, and not a bundle',
    );
  const namespace = /^[ \t]*(export )?namespace \w+\s*\{/m.exec(text);
  if (namespace)
    throw new InputError(
      'a TypeScript namespace cannot be run here',
      'use plain functions or a class',
      placeOf(text, namespace.index),
    );
  try {
    const plain = transform(text.replace(/^#!/, '//'), {
      transforms: ['typescript'],
      disableESTransforms: true,
    }).code;
    const program = parsed(plain);
    const edits = new Edits(plain);
    if (isStepped) instrument(program, edits);
    const exported = rewriteModule(program, edits);
    // The inner function lets the code declare a `module` or an `exports` of its own.
    const script = `(${RUNTIME}, require, module, exports) => (function () {${edits.toString()}\n;${exported}return ($name) => eval($name)})()`;
    return { script, classes: outlineOf(program) };
  } catch (error) {
    if (error instanceof RangeError)
      throw new InputError('the code is nested too deeply', 'simplify it');
    const { loc, message } = error as { loc?: { line: number; column: number }; message: string };
    if (!loc) throw error;
    const isJava = /\b(public|private)\s+(static\s+)?(void|boolean|int|class)\s+\w+/.test(text);
    const mend = isJava
      ? 'this looks like Java, which runs through --log, --bot-command or --command'
      : 'mend the syntax here or just before';
    throw new InputError(`the code cannot be read: ${message.replace(/ \(\d+:\d+\)$/, '')}`, mend, {
      line: loc.line,
      column: Math.max(1, loc.column),
    });
  }
}

function parsed(plain: string): Program {
  const settings = { ecmaVersion: 2023, locations: true, preserveParens: true } as const;
  const isModule = /^\s*(import|export)\b/m.test(plain) || /[;}]\s*export\s/.test(plain);
  return parse(plain, { ...settings, sourceType: isModule ? 'module' : 'script' });
}
