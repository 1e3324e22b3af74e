// Runs a student's machine for judge-machine.ts. It is built as an entry.
import { basename } from 'node:path';
import type { Lab } from '../../../labs/lab.ts';
import { addOwnLab } from '../../../labs/own/add-own-lab.ts';
import { serveConfined } from '../../../node/confined-process.ts';
import { importUserModule } from '../../../node/user-module.ts';
import type { Run } from '../../../timeline/run.ts';
import { answerOf } from './bursts.ts';

/** First the module's path, which is answered with its lab's id or why it has none, and then runs. */
export type Request = { readonly file: string } | { readonly run: Run };
export type Loaded = { readonly id: string } | { readonly problem: string };

let lab: Lab;

async function load(file: string): Promise<Loaded> {
  try {
    lab = addOwnLab(await importUserModule(file), basename(file));
    return { id: lab.id };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

// What the module does in real time is no part of any run.
process.on('uncaughtException', () => undefined);
serveConfined(async (request: Request) => ({
  value: 'file' in request ? await load(request.file) : answerOf(lab, request.run),
}));
