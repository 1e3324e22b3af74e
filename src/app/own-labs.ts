import { addOwnLab } from '../labs/own/add-own-lab.ts';
import { LABS_FOLDER } from '../labs/own/served-lab.ts';
import type { ServedLab } from '../labs/own/served-lab.ts';
import { messageOf } from '../ui/message-of.ts';

/** Loads the modules that `serve --lab` names. Returns what went wrong, a line for each. */
export async function loadOwnLabs(meta: string): Promise<string[]> {
  const served = JSON.parse(decodeURIComponent(meta)) as ServedLab[];
  const faults: string[] = [];
  for (const lab of served) {
    try {
      if ('fault' in lab) faults.push(lab.fault);
      else {
        const url = new URL(lab.url, document.baseURI).href;
        addOwnLab((await import(/* @vite-ignore */ url)) as Record<string, unknown>, lab.name);
      }
    } catch (error) {
      faults.push(`${lab.name}: ${messageOf(error)}`);
    }
  }
  if (isSecureContext) void keepModules().catch(() => undefined);
  return faults;
}

/**
 * The modules are no part of the build, so the page keeps those that it loaded, for the service
 * worker to fall back on.
 */
async function keepModules(): Promise<void> {
  const folder = new URL(LABS_FOLDER, document.baseURI).href;
  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  const cache = await caches.open('chalkstep-own-labs');
  await cache.addAll([...new Set(loaded.filter((url) => url.startsWith(folder)))]);
}
