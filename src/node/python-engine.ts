import { deserialize, serialize } from 'node:v8';
import type { Engine, Reply, SandboxJob } from '../sandbox/job.ts';
import { startChild } from './child.ts';
import type { Isolation } from './isolation.ts';
import { builtFiles, packagePath } from './package-files.ts';

const NO_SANDBOX = 'Python is not sandboxed here: its process has your rights.';
/** The sandbox's own patience ends first. */
const SECONDS = 600;
/** A trace, its sources and the files that the program wrote. */
const MEGABYTES = 160;

/** A job or a reply as one line. JSON would lose a tournament's typed arrays. */
export const lineOf = (message: SandboxJob | Reply): string =>
  serialize(message).toString('base64');

export const messageIn = (line: string): unknown => deserialize(Buffer.from(line, 'base64'));

let hasWarned = false;

/** One child process does every job, so Python is loaded once. */
export const pythonEngine =
  (isolation?: Isolation): Engine =>
  (hear) => {
    if (!hasWarned && !isolation) console.error(NO_SANDBOX);
    hasWarned = true;
    const command = [process.execPath, packagePath('dist/cli/python-process.js')];
    const child = startChild(command, {
      seconds: SECONDS,
      megabytes: MEGABYTES,
      isolation,
      reads: builtFiles(),
    });
    let isStopped = false;
    const ask = async (job: SandboxJob): Promise<Reply> => {
      try {
        child.send(lineOf(job));
        return messageIn((await child.line()) ?? '') as Reply;
      } catch (error) {
        return {
          fault: { problem: `Python broke down (${String(error)})`, mend: 'run the code again' },
        };
      } finally {
        child.rest();
      }
    };
    return {
      post: (job) => void ask(job).then((reply) => isStopped || hear(reply)),
      stop() {
        isStopped = true;
        child.stop();
      },
    };
  };
