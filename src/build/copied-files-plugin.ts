import { readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import { DATA_FILES, PYTHON_FILES } from '../sandbox/python/pyodide.ts';
import { PYTHON_LIBRARY } from './python-library.ts';

/** Fonts and WebAssembly. They ship once, in the page's `files/`, and the command reads them there too. */
export const FILES: Readonly<Record<string, string>> = {
  'regular.ttf': '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf',
  'bold.ttf': '@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf',
  'italic.ttf': '@expo-google-fonts/arimo/400Regular_Italic/Arimo_400Regular_Italic.ttf',
  'mono.ttf': 'dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf',
  'symbols.ttf': 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  'quickjs.wasm': '@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm',
  ...Object.fromEntries(PYTHON_FILES.map((name) => [`python/${name}`, `pyodide/${name}`])),
  'python/python_stdlib.zip': PYTHON_LIBRARY,
  'resvg.wasm': '@resvg/resvg-wasm/index_bg.wasm',
  'tree-sitter.wasm': 'web-tree-sitter/tree-sitter.wasm',
  'tree-sitter-java.wasm': '@vscode/tree-sitter-wasm/wasm/tree-sitter-java.wasm',
  'tree-sitter-python.wasm': '@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm',
  'tree-sitter-typescript.wasm': '@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm',
};

/** Reads them where they are installed, for what runs before there is a build. */
export function fileLoader(root: string): (name: string) => Promise<Uint8Array> {
  return (name) => readFile(`${root}/node_modules/${FILES[name]}`);
}

/** How much the page has to download, for its bar of progress. */
export function pythonBytes(root: string): number {
  const sizes = DATA_FILES.map(
    (name) => statSync(`${root}/node_modules/${FILES[`python/${name}`]}`).size,
  );
  return sizes.reduce((sum, size) => sum + size);
}

export function copiedFilesPlugin(root: string): Plugin {
  const files = Object.entries(FILES).map(([name, path]) => ({
    name: `files/${name}`,
    read: () => readFileSync(`${root}/node_modules/${path}`),
  }));
  return {
    name: 'copied-files',
    configureServer({ middlewares }) {
      for (const { name, read } of files)
        middlewares.use(`/${name}`, (_, response) => {
          if (name.endsWith('.mjs')) response.setHeader('Content-Type', 'text/javascript');
          response.end(read());
        });
    },
    generateBundle() {
      for (const { name, read } of files)
        this.emitFile({ type: 'asset', fileName: name, source: read() });
    },
  };
}
