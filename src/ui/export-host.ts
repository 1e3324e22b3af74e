import type { Host } from '../export/subject.ts';
import { inPageWords } from './field-names.ts';

/** `fonts` are those that the user has added, for glyphs that the built-in ones lack. */
export function pageHost(
  pause: Host['pause'],
  warn: Host['warn'],
  fonts: Host['fonts'] = [],
): Host {
  return {
    load: fetchBuiltFile,
    fonts,
    pause,
    reworded: inPageWords,
    warn: (sentence) => warn(inPageWords(sentence)),
  };
}

/** One of the fonts or WebAssembly modules that the page ships with. */
export async function fetchBuiltFile(name: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(`./files/${name}`)).arrayBuffer());
}
