import { dirname, join } from 'pathe';
import type { SourceFile } from '../../../trace/trace.ts';
import { ACTUAL, captured, EXPECTED, THROWN } from '../script-parts.ts';
import type { Dialect } from '../script-parts.ts';

const TYPE =
  /^[ \t]?(?:(?:public|abstract|final|sealed|non-sealed)\s+)*(?:class|interface|enum|record)\s+(\w+)/gm;
const PUBLIC_TYPE = /([^/]+)\.java$/g;
/** Only these expressions may stand as a statement, and a call may have no value to assign. */
const STATEMENT = /[);]$|\+\+|--|[^=!<>]=[^=]/;

const packageOf = ({ text }: SourceFile): string =>
  /^\s*package\s+([\w.]+)\s*;/m.exec(text)?.[1] ?? '';

const asStatement = (code: string): string =>
  java.statement(STATEMENT.test(code) ? code : `${ACTUAL} = ${code}`);

export const java: Dialect = {
  namesIn: ({ name, text }) => [...captured(name, PUBLIC_TYPE), ...captured(text, TYPE)],
  surround(used, free) {
    // No package can name a class that is in none. Otherwise the script joins the first, to see all that it has.
    const home = (used.find(({ file }) => !packageOf(file)) ?? used[0])?.file;
    const own = home ? packageOf(home) : '';
    const name = free('Scenario');
    return {
      name: join(dirname(home?.name ?? ''), `${name}.java`),
      head: [
        ...(own ? [`package ${own};`] : []),
        'import java.util.*;',
        ...used.flatMap(({ file, names }) =>
          packageOf(file) === own ? [] : names.map((one) => `import ${packageOf(file)}.${one};`),
        ),
        `public class ${name} {`,
        '  public static void main(String[] _args) throws Throwable {',
        `    Object ${ACTUAL}, ${EXPECTED}, ${THROWN};`,
      ],
      indent: '    ',
      foot: ['    return;', '  }', '}'],
    };
  },
  statement: (code) => (code.endsWith(';') ? code : `${code};`),
  attempt: (code, type) =>
    [
      `try { ${THROWN} = null; ${asStatement(code)} } catch (Throwable _error) {`,
      ...(type ? [`  if (!(_error instanceof ${type})) throw _error;`] : []),
      `  ${THROWN} = _error;`,
      '}',
    ].join('\n'),
  statements: [
    ...['expression_statement', 'return_statement', 'throw_statement', 'if_statement'],
    ...['for_statement', 'enhanced_for_statement', 'while_statement', 'do_statement'],
    ...['break_statement', 'continue_statement', 'yield_statement', 'local_variable_declaration'],
  ],
};
