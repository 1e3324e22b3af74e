import { captured, THROWN } from '../script-parts.ts';
import type { Dialect } from '../script-parts.ts';

/** Any other variable is read through its module, since an import would copy it. */
const DECLARED = /^(?:(?:async\s+)?def|class)\s+(\w+)|^([A-Z]\w*)\s*(?::.*)?=/gm;

const moduleOf = (name: string): string =>
  name.replace(/(\/__init__)?\.py$/i, '').replaceAll('/', '.');

export const python: Dialect = {
  namesIn: ({ name, text }) => [
    ...moduleOf(name).split('.').slice(-1),
    ...captured(text, DECLARED),
  ],
  surround: (used, free, home) => ({
    name: `${home}${free('scenario')}.py`,
    head: used.flatMap(({ file, names }) => {
      const module = moduleOf(
        file.name.startsWith(home) ? file.name.slice(home.length) : file.name,
      );
      const declared = names.filter((name) => captured(file.text, DECLARED).includes(name));
      const [own] = names.filter((name) => !declared.includes(name));
      return [
        ...(own ? [own === module ? `import ${own}` : `import ${module} as ${own}`] : []),
        ...(declared.length > 0 ? [`from ${module} import ${declared.join(', ')}`] : []),
      ];
    }),
    indent: '',
    foot: ['pass'],
  }),
  statement: (code) => code,
  attempt: (code, type = 'Exception') =>
    [`try: ${THROWN} = None; ${code}`, `except ${type} as _error: ${THROWN} = _error`].join('\n'),
  statements: [
    ...['expression_statement', 'return_statement', 'raise_statement', 'if_statement'],
    ...['for_statement', 'while_statement', 'with_statement', 'match_statement'],
    ...['break_statement', 'continue_statement', 'assert_statement', 'delete_statement'],
  ],
};
