// `npm run bench [NAME]...` runs the NAME.bench.ts files here, and prints a Markdown table.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import '../../src/setup/build.js';
import type { Row } from './measure.ts';

const all = readdirSync(import.meta.dirname).flatMap(
  (file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? [],
);
const [first, ...rest] = process.argv.slice(2);

if (first === '--rows') {
  const rows: AsyncIterable<Row> = (await import(`./${rest[0]}.bench.ts`)).default();
  for await (const { what, measured, target, holds } of rows)
    console.log(`| ${what} | ${measured} | ${target} | ${holds ? 'yes' : '**no**'} |`);
} else {
  console.log('| What | Measured | Target | Holds |\n|---|---|---|---|');
  // Each has a process of its own, so that it meets no other's heap or compiled code.
  for (const name of first ? [first, ...rest] : all)
    execFileSync(process.execPath, [...process.execArgv, process.argv[1], '--rows', name], {
      stdio: 'inherit',
    });
}
