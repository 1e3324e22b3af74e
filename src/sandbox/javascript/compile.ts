import { parse } from 'acorn';
import type { Program } from 'acorn';
import { ancestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { transform } from 'sucrase';
import { InputError, placeOf } from '../../../machines/kit/input-error.ts';
import { UNREADABLE } from '../../trace/fault.ts';
import type { SourceFile } from '../../trace/trace.ts';
import { isStackOverflow } from '../stack-overflow.ts';
import { instrument } from './instrument.ts';
import type { GuestPlan, Plan } from './plan.ts';
import { RECORDER, Rewriter } from './rewriter.ts';
import type { Spy } from './rewriter.ts';
import { identifiersOf, isFunction } from './syntax.ts';
import type { Path } from './syntax.ts';

const LONGEST_CODE = 500_000;

export interface CompileSettings {
  /** Without it the code runs as it is written, and makes no steps. */
  readonly isStepped: boolean;
  /** Has the file's function return a reader of its top-level names. */
  readonly isExposed?: boolean;
  readonly spy?: Spy;
}

/** What the guest is told of a file, beside its function. */
export interface Unit {
  readonly routine: number | null;
  readonly plan: GuestPlan;
  readonly isModule: boolean;
  /** Whether its top level awaits. */
  readonly isAsync: boolean;
  readonly imports: readonly string[];
}

/**
 * JavaScript or TypeScript as a script for QuickJS, whose value is a function and a `Unit`. Each
 * line stays where it was.
 */
export function compile(file: SourceFile, plan: Plan, settings: CompileSettings): string {
  plan.files.push(file);
  try {
    return scriptOf(withoutTypes(file), plan, settings);
  } catch (error) {
    throw refusalOf(error, file);
  }
}

function withoutTypes({ name, text }: SourceFile): string {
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
      { ...placeOf(text, namespace.index), file: name },
    );
  return transform(text.replace(/^#!/, '//'), {
    transforms: ['typescript'],
    disableESTransforms: true,
    keepUnusedImports: /\.[cm]?js$/i.test(name),
  }).code;
}

function parsed(plain: string): Program {
  const as = (sourceType: 'script' | 'module'): Program =>
    parse(plain, {
      ecmaVersion: 2023,
      locations: true,
      ranges: true,
      preserveParens: true,
      allowReturnOutsideFunction: sourceType === 'script',
      sourceType,
    });
  // As in Node, a file is a module if it can be nothing else.
  try {
    return as('script');
  } catch (error) {
    if (/\b(import|export|await)\b/.test(plain)) return as('module');
    throw error;
  }
}

function scriptOf(
  plain: string,
  plan: Plan,
  { isStepped, isExposed, spy }: CompileSettings,
): string {
  const program = parsed(plain);
  const text = new MagicString(plain);
  let [isAsync, isImporting] = [false, false];
  const waits = (path: unknown[]): boolean => (isAsync ||= !(path as Path).some(isFunction));
  ancestor(program, {
    AwaitExpression: (_node, _state, path) => void waits(path),
    ForOfStatement: (node, _state, path) => void (node.await && waits(path)),
    ImportExpression: () => void (isImporting = true),
    MetaProperty: ({ meta, start, end }) =>
      void (meta.name === 'import' && text.update(start, end, '$meta')),
  });
  const routine = isStepped ? instrument(program, new Rewriter(program, text, plan, spy)) : null;
  const imports: string[] = [];
  for (const node of program.body) {
    if ('source' in node && node.source) imports.push(String(node.source.value));
    // Sucrase exports only the first variable of a declaration.
    if (
      node.type === 'ExportNamedDeclaration' &&
      node.declaration?.type === 'VariableDeclaration'
    ) {
      const names = identifiersOf(node.declaration).map(({ name }) => name);
      text.update(node.start, node.start + 'export'.length, ' ');
      text.appendLeft(node.end, `;export {${names.join()}};`);
    }
  }
  const isModule = program.sourceType === 'module';
  const body =
    isModule || isImporting
      ? transform(text.toString(), {
          transforms: ['imports'],
          keepUnusedImports: true,
          disableESTransforms: true,
        }).code
      : text.toString();
  const unit: Unit = { routine, plan: plan.take(), isModule, isAsync, imports };
  const reader = isExposed ? ';return ($name) => eval($name)' : '';
  // The inner function lets the code declare a `module` or a `__dirname` of its own.
  const inner = `${isAsync ? 'async ' : ''}function () {${body}\n${reader}}`;
  const given = `${RECORDER}, $frame, $meta, require, module, exports, __filename, __dirname`;
  return `[(${given}) => (${inner}).call(${isModule ? '' : 'exports'}), ${JSON.stringify(unit)}]`;
}

function refusalOf(error: unknown, { name, text }: SourceFile): unknown {
  if (isStackOverflow(error)) return new InputError('the code is nested too deeply', 'simplify it');
  const { loc, message } = error as { loc?: { line: number; column: number }; message: string };
  if (!loc) return error;
  const isJava = /\b(public|private)\s+(static\s+)?(void|boolean|int|class)\s+\w+/.test(text);
  const mend = isJava
    ? "this looks like Java, so its file's name must end in .java"
    : 'mend the syntax here or just before';
  return new InputError(`${UNREADABLE}: ${message.replace(/ \(\d+:\d+\)$/, '')}`, mend, {
    file: name,
    line: loc.line,
    column: Math.max(1, loc.column),
  });
}
