import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadPyodide, version } from 'pyodide';
import type { FileSystem } from '../sandbox/python/pyodide.ts';

/** Its place under node_modules. */
export const PYTHON_LIBRARY = `.cache/python-library-${version}.zip`;

/** Entries have no date, so that every build makes the same bytes. */
const ADD_BYTECODE = `
import sys
library = next(path for path in sys.path if path.endswith('.zip'))
files = {str(getattr(module, '__file__', '')) for module in sys.modules.values()}

import pathlib, py_compile, shutil, zipfile
with zipfile.ZipFile(shutil.copy(library, '/library.zip'), 'a') as archive:
    for name in archive.namelist():
        if f'{library}/{name}' in files:
            code = py_compile.compile(archive.extract(name), '/code.pyc', f'{library}/{name}', doraise=True,
                                      invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
            archive.writestr(zipfile.ZipInfo(f'{name}c'), pathlib.Path(code).read_bytes(), zipfile.ZIP_DEFLATED)
`;

/**
 * Makes Python's library, with bytecode beside each source that Pyodide imports as it starts.
 * Compiling those would be more than half of every start.
 */
export async function makePythonLibrary(root: string): Promise<void> {
  const path = `${root}/node_modules/${PYTHON_LIBRARY}`;
  if (existsSync(path)) return;
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
  pyodide.runPython(ADD_BYTECODE);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.new`, (pyodide.FS as FileSystem).readFile('/library.zip'));
  renameSync(`${path}.new`, path);
}
