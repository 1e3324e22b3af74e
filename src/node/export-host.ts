import { readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import type { Host, OutputFile } from '../export/subject.ts';
import { inFile, writeWhole } from './files.ts';
import { readBuiltFile } from './package-files.ts';
import { removeStalePages, signedIfPage } from './stale-pages.ts';
import { showProgress, tell } from './terminal.ts';

export async function exportHost(fontFiles: readonly string[] = []): Promise<Host> {
  const said = new Set<string>();
  return {
    load: readBuiltFile,
    fonts: await Promise.all(fontFiles.map((file) => inFile(file, () => readFile(file)))),
    reworded: (message) => message,
    warn(sentence) {
      showProgress('');
      if (!said.has(sentence)) tell(sentence);
      said.add(sentence);
    },
    pause(done) {
      if (done !== undefined) showProgress(`Exporting: ${Math.floor(done * 100)}%`);
      // While a file is being written, Ctrl+C is heard only between turns of the event loop.
      return setImmediate();
    },
  };
}

export async function saveFiles(files: readonly OutputFile[]): Promise<void> {
  for (const file of files) await writeWhole(file.name, signedIfPage(file));
  showProgress('');
  await removeStalePages(files);
}
