// `npm run bench [NAME]...` runs the NAME.bench.ts files here, and prints a Markdown table.
import { readdirSync } from 'node:fs';
import '../../src/setup/build.js';
import type { Row } from './measure.ts';

const all = readdirSync(import.meta.dirname).flatMap(
  (file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? [],
);
const names = process.argv.length > 2 ? process.argv.slice(2) : all;

console.log('| What | Measured | Target | Holds |\n|---|---|---|---|');
for (const name of names) {
  const rows: AsyncIterable<Row> = (await import(`./${name}.bench.ts`)).default();
  for await (const { what, measured, target, holds } of rows) {
    console.log(`| ${what} | ${measured} | ${target} | ${holds ? 'yes' : '**no**'} |`);
  }
}
