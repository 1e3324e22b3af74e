import { shortened } from '../../../machines/kit/words.ts';
import type { Host, Subject } from '../subject.ts';

/** What a report says in the place of a figure that failed. The user is told too. */
export async function missingFigure(
  { run }: Subject,
  view: string,
  error: unknown,
  host: Host,
): Promise<string> {
  // If the failure was the user's cancelling, this throws it again.
  await host.pause();
  const reason = shortened(
    host.reworded(error instanceof Error ? error.message : String(error)),
    400,
  );
  const sentence = `The ${view} figure of "${run.title}" is missing, as it could not be drawn: ${reason}.`;
  host.warn(sentence);
  return sentence;
}
