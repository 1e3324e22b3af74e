import { ACTUAL, captured, EXPECTED, THROWN } from '../script-parts.ts';
import type { Dialect } from '../script-parts.ts';

const DECLARED = [
  /^(?:export\s+(?:default\s+)?)?(?:async\s+|abstract\s+)?(?:function\s*\*?|class|enum)\s*([\w$]+)/gm,
  /^export\s+(?:const|let|var)\s+([\w$]+)/gm,
  // Any other variable belongs to the file's own top-level code, which a scenario has no wish to run.
  /^(?:const|let|var)\s+(?:([A-Z][\w$]*)|([\w$]+)(?=.*(?:=>|\bfunction\b)))/gm,
];

export const javascript: Dialect = {
  namesIn: ({ text }) => DECLARED.flatMap((pattern) => captured(text, pattern)),
  surround: (used, free) => ({
    name: `${free('scenario')}.${used.some(({ file }) => /ts$/i.test(file.name)) ? 'ts' : 'js'}`,
    head: [
      ...used.flatMap(({ file, names }) => {
        const [path, ...words] = [`./${file.name}`, ...names].map((one) => JSON.stringify(one));
        return `import ${path}; require.share(${path}, ${words.join(', ')});`;
      }),
      `let ${ACTUAL}, ${EXPECTED}, ${THROWN};`,
    ],
    indent: '',
    foot: ['void 0;'],
  }),
  statement: (code) => (code.endsWith(';') ? code : `${code};`),
  attempt: (code, type) =>
    [
      `try { ${THROWN} = null; ${code} } catch (error) {`,
      ...(type ? [`  if (!(error instanceof ${type})) throw error;`] : []),
      `  ${THROWN} = error ?? String(error);`,
      '}',
    ].join('\n'),
  statements: [
    ...['expression_statement', 'return_statement', 'throw_statement', 'if_statement'],
    ...['for_statement', 'for_in_statement', 'while_statement', 'do_statement', 'switch_statement'],
    ...['break_statement', 'continue_statement', 'lexical_declaration', 'variable_declaration'],
  ],
};
