import events from 'events/events.js?raw';
// The package exports no path to its bundle.
import inspect from '../../node_modules/node-inspect-extracted/dist/inspect.js?raw';
import path from 'path-browserify/index.js?raw';

const OWN = import.meta.glob<string>('./guest/**/*.ts', {
  query: '?guest',
  import: 'default',
  eager: true,
});
const LIBRARIES: Readonly<Record<string, string>> = { events, inspect, path };

/** A module that runs inside QuickJS, as a function of `require`, `module` and `exports`. */
export const guestScript = (text: string): string =>
  `(function (require, module, exports) {${text}\n})`;

/** One of the files of guest/, by its name alone, or a library. */
export function guestModule(name: string): string {
  const own = Object.entries(OWN).find(([file]) => file.endsWith(`/${name}`));
  return guestScript(own?.[1] ?? LIBRARIES[name] ?? '');
}
