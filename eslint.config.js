import js from '@eslint/js';
import imports from 'eslint-plugin-import-x';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const labs = readdirSync('machines').filter((name) => !['kit', 'playback'].includes(name));

/** A folder may import from the rows below its own. docs/architecture.md says what each holds. */
const LAYERS = [
  ['src/cli', 'src/app', 'src/package'],
  ['src/workspace'],
  ['src/server', 'src/lessons', 'src/students', 'src/workers'],
  ['src/labs'],
  ['src/ui', 'src/node'],
  ['src/export'],
  ['src/spec', 'src/diagrams', 'src/sandbox', 'src/rooms'],
  ['src/sources'],
  ['src/trace'],
  ['src/timeline'],
  ['src/text'],
  [...labs.map((lab) => `machines/${lab}`), 'machines/playback'],
  ['machines/kit'],
];

const zones = LAYERS.flatMap((row, index) =>
  row.flatMap((target) => {
    const from = [...LAYERS.slice(0, index).flat(), ...row.filter((peer) => peer !== target)];
    return from.length > 0 ? [{ target, from, message: 'Imports point down the layers.' }] : [];
  }),
);

export default defineConfig(
  { ignores: ['dist', '.cache', 'test-results', 'tests/fixtures'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'machines/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': imports, 'react-hooks': hooks },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [imports.createNodeResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'import-x/no-restricted-paths': ['error', { zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  {
    files: ['machines/**/*.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['node:*', 'react*', 'd3*', '!d3-dsv'] }],
      'no-restricted-globals': ['error', 'window', 'document', 'process', 'Date', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    // The workspace is tested without a browser, whose parts it is handed.
    files: ['src/workspace/**/*.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['node:*', 'react*'] }],
      'no-restricted-globals': ['error', 'window', 'document', 'location', 'history'],
    },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
