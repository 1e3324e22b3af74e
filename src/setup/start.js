// `npm start`: installs and builds if need be, then serves the page.
import './build.js';

process.argv.splice(2, 0, 'start');
await import(new URL('../../dist/cli/chalkstep.js', import.meta.url).href);
