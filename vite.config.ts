import react from '@vitejs/plugin-react';
import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { classModelPlugin } from './src/build/class-model-plugin.ts';
import { copiedFilesPlugin, pythonBytes } from './src/build/copied-files-plugin.ts';
import { firstLoadPlugin } from './src/build/first-load-plugin.ts';
import { guestPlugin } from './src/build/guest-plugin.ts';
import { offlinePlugin } from './src/build/offline-plugin.ts';
import { noticesPlugin } from './src/build/notices-plugin.ts';
import { makePythonLibrary } from './src/build/python-library.ts';

const root = import.meta.dirname;

await makePythonLibrary(root);

const isLongFuzz = !!process.env.CHALKSTEP_FUZZ_SEED;

/** A lab's `worker.ts` is built as `LAB-worker.js`, and its `api.ts` as the export `chalkstep/LAB`. */
const labEntries = readdirSync(`${root}/src/labs`)
  .flatMap((lab) =>
    ['worker', 'api'].map((part): [string, string] => [
      `${lab}-${part}`,
      `src/labs/${lab}/${part}.ts`,
    ]),
  )
  .filter(([, file]) => existsSync(`${root}/${file}`));

/** Tree-sitter has an `eval`, for a kind of WebAssembly module that no grammar is. Timings tell of the machine alone. */
const checks = { eval: false, bundlerTimings: false };

/** `vite build` makes the page, and `vite build --ssr` the command line. */
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  root: isSsrBuild || process.env.VITEST ? root : `${root}/src/app`,
  cacheDir: `${root}/.cache/vite`,
  logLevel: 'warn',
  plugins: [
    react(),
    classModelPlugin(root),
    guestPlugin(),
    !isSsrBuild && [
      copiedFilesPlugin(root),
      firstLoadPlugin(),
      noticesPlugin(root),
      offlinePlugin(root),
    ],
  ],
  define: { CHALKSTEP_VERSION: JSON.stringify(manifest.version), PYTHON_BYTES: pythonBytes(root) },
  worker: { format: 'es', plugins: () => [guestPlugin()], rolldownOptions: { checks } },
  // The detector's build for browsers unpacks its tables in JavaScript, which would double a short command's time.
  resolve: {
    alias: isSsrBuild
      ? [{ find: 'jschardet', replacement: fileURLToPath(import.meta.resolve('jschardet')) }]
      : [],
  },
  // Only what package.json lists under `dependencies` stays outside the command's bundle. XState is
  // there for teachers' modules and their types; the command starts sooner with a copy of its own.
  ssr: isSsrBuild
    ? {
        noExternal: true,
        external: Object.keys(manifest.dependencies).filter((name) => name !== 'xstate'),
        // The font libraries' Node builds read data files from beside themselves, which a bundle lacks.
        resolve: { conditions: ['browser', 'module', 'production'] },
      }
    : {},
  build: isSsrBuild
    ? {
        outDir: `${root}/dist/cli`,
        target: 'node20',
        rolldownOptions: {
          checks,
          input: {
            chalkstep: 'src/cli/main.ts',
            'module-hooks': 'src/node/module-hooks.ts',
            marker: 'src/cli/marking/marker.ts',
            'machine-process': 'src/students/judging/machines/machine-process.ts',
            sweeper: 'src/node/sweeper.ts',
            'sandbox-worker': 'src/workers/node-worker.ts',
            'python-process': 'src/workers/python-process.ts',
            index: 'src/package/index.ts',
            ...Object.fromEntries(labEntries),
          },
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      }
    : {
        outDir: `${root}/dist/page`,
        emptyOutDir: true,
        chunkSizeWarningLimit: 1600,
        modulePreload: { polyfill: false },
        // Tree-sitter imports these only under Node.
        rolldownOptions: { checks, external: ['module', 'fs/promises'] },
      },
  test: {
    include: ['tests/{unit,property,cli}/**/*.test.ts'],
    testTimeout: isLongFuzz ? 0 : 120_000,
    alias: isLongFuzz
      ? [{ find: /^fast-check$/, replacement: `${root}/tests/support/long-fast-check.ts` }]
      : [],
    hookTimeout: 120_000,
    server: { deps: { external: [/dist\/page\/files\//] } },
    // By default a machine with two cores would use one.
    maxWorkers: '100%',
  },
}));
