import events from 'events/events.js?raw';
// The package exports no path to its bundle.
import inspect from '../../node_modules/node-inspect-extracted/dist/inspect.js?raw';
import path from 'path-browserify/index.js?raw';
import { transform } from 'sucrase';

const OWN = import.meta.glob<string>('./guest/**/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const LIBRARIES: Readonly<Record<string, string>> = { events, inspect, path };

const scripts = new Map<string, string>();

/** A module of ours that runs inside QuickJS, as a function of `require`, `module` and `exports`. */
export function guestScript(text: string): string {
  const script =
    scripts.get(text) ??
    transform(text, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;
  scripts.set(text, script);
  return wrapped(script);
}

const wrapped = (script: string): string => `(function (require, module, exports) {${script}\n})`;

/** One of the files of guest/, by its name alone, or a library. */
export function guestModule(name: string): string {
  const own = Object.entries(OWN).find(([file]) => file.endsWith(`/${name}`));
  return own ? guestScript(own[1]) : wrapped(LIBRARIES[name] ?? '');
}
