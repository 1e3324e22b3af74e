import { createInterface } from 'node:readline';
import { sweepAll } from './sweep.ts';
import type { Leftover } from './sweep.ts';

// A process of its own, so this file is built as an entry: see leftovers.ts.
// Each line lists all that the command holds. The input ends when the command does.
let latest = '[]';
for await (const line of createInterface({ input: process.stdin })) latest = line;
sweepAll(JSON.parse(latest) as Leftover[]);
