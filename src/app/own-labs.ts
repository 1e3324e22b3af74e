import { addOwnLab } from '../labs/own/add-own-lab.ts';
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
  return faults;
}
