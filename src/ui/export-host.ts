import type { Host } from '../export/subject.ts';
import { Store } from './store.ts';

/** Fonts that the user has added, for glyphs that the built-in ones lack. */
export const ownFonts = new Store<{ fonts: readonly Uint8Array[] }>({ fonts: [] });

export function pageHost(pause: Host['pause'], warn: Host['warn']): Host {
  const load = async (name: string): Promise<Uint8Array> =>
    new Uint8Array(await (await fetch(`./files/${name}`)).arrayBuffer());
  return { load, fonts: ownFonts.state.fonts, warn, pause };
}
