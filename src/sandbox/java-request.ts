import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { keepJar, keptJarsOf } from '../sources/java/jars.ts';
import { java } from '../sources/java/language.ts';
import { checkShape } from '../timeline/json.ts';
import { sourceFile } from '../trace/trace.ts';
import type { SandboxJob } from './job.ts';

const request = z.object({
  job: z.object({
    lab: z.string(),
    task: z.string(),
    // Another language's engine is the page's own business, and may be no sandbox on this side.
    code: sourceFile.check(z.refine(({ name }) => java.isSource(name), 'it is not Java')),
    data: z.unknown(),
  }),
  /** Each has one character for a byte. */
  jars: z.array(sourceFile),
});

const withFiles = z.object({ input: z.object({ files: z.array(sourceFile) }) });

/** A job as the page sends it to the local server, with those of its jars that were opened in the page. */
export function writeJavaRequest(job: SandboxJob): string {
  const jars = keptJarsOf(withFiles.safeParse(job.data).data?.input.files ?? []).map(
    ({ name, bytes }) => ({ name, text: strFromU8(bytes, true) }),
  );
  return JSON.stringify({ job, jars } satisfies z.infer<typeof request>);
}

export function readJavaRequest(body: unknown): SandboxJob {
  const { job, jars } = checkShape(request, body, 'reload the page');
  for (const { name, text } of jars) keepJar({ name, bytes: strToU8(text, true) });
  return job;
}
