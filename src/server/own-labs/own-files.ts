import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { LABS_FOLDER, LABS_META } from '../../labs/own/served-lab.ts';
import type { ServedLab } from '../../labs/own/served-lab.ts';
import { FileError } from '../../node/files.ts';
import type { MadeFiles } from '../serve.ts';
import { ModuleGraph } from './module-graph.ts';

/**
 * The page with a list of the teacher's modules, and the modules. They are read again each time
 * that the page is, so a reload shows an edit. Throws now if one could not be loaded by a browser.
 */
export async function ownFiles(pageFolder: string, files: readonly string[]): Promise<MadeFiles> {
  let graph = new ModuleGraph();
  for (const file of files) await graph.add(file);

  async function page(): Promise<string> {
    const fresh = new ModuleGraph();
    const served: ServedLab[] = [];
    for (const file of files) {
      const name = basename(file);
      try {
        served.push({ name, url: LABS_FOLDER + (await fresh.add(file)) });
      } catch (error) {
        served.push({
          name,
          fault: error instanceof FileError ? error.message : `${name}: ${String(error)}`,
        });
      }
    }
    graph = fresh;
    const meta = `<meta name="${LABS_META}" content="${encodeURIComponent(JSON.stringify(served))}" />`;
    const html = await readFile(join(pageFolder, 'index.html'), 'utf8');
    return html.replace('</head>', () => `${meta}</head>`);
  }

  return (path) => {
    if (path === '/' || path === '/index.html') return { type: 'text/html', text: page() };
    const code =
      path.startsWith(`/${LABS_FOLDER}`) && graph.codes.get(path.slice(LABS_FOLDER.length + 1));
    return typeof code === 'string'
      ? { type: 'text/javascript', text: Promise.resolve(code) }
      : undefined;
  };
}
