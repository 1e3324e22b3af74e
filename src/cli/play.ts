import { InputError } from '../../machines/kit/input-error.ts';
import { counted, quoted } from '../../machines/kit/words.ts';
import type { OpenRun } from '../labs/runs/open-run.ts';
import { FileError, readText } from '../node/files.ts';
import { print, tell } from '../node/terminal.ts';
import { lastMoment } from '../timeline/run.ts';
import type { Timeline } from '../timeline/timeline.ts';

/** Sends a script's lines, less blank ones and `#` comments, and then those of `--send`. */
export async function sendScript(
  timeline: Timeline,
  script: string | undefined,
  sent: readonly string[],
): Promise<void> {
  const scripted = (script === undefined ? [] : (await readText(script)).split('\n'))
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => text !== '' && !text.startsWith('#'));
  const events = [...scripted, ...sent.map((text) => ({ text, line: undefined }))];
  for (const [index, { text, line }] of events.entries()) {
    if (timeline.status !== 'waiting') {
      return tell(
        `The run is over: ${counted(events.length - index, 'line')} not sent, from ${quoted(text)}.`,
      );
    }
    try {
      timeline.send(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const place = line === undefined ? undefined : { line };
      const source = place && script !== undefined ? script : `--send ${quoted(text)}`;
      throw new FileError(source, new InputError(error.problem, error.mend, place));
    }
  }
}

/** Prints what a console game has written, from line `from` on. Returns how many lines it has. */
export function printTranscript({ lab, timeline }: OpenRun, from: number): number {
  const lines = lab.transcript?.(lastMoment(timeline).context);
  for (let index = from; lines && index < lines.length; index += 1) print(lines.get(index) ?? '');
  return lines?.length ?? 0;
}

export async function playOnTerminal(opened: OpenRun): Promise<void> {
  const { lab, timeline } = opened;
  let printed = printTranscript(opened, 0);
  if (timeline.finish() !== 'waiting') return;
  const { createInterface } = await import('node:readline');
  const keyboard = createInterface({ input: process.stdin, output: process.stderr, prompt: '> ' });
  keyboard.prompt();
  for await (const line of keyboard) {
    try {
      interruptibly(() => timeline.send(line));
      printed = printTranscript(opened, printed);
      if (!lab.transcript) print(lab.summary(lastMoment(timeline).context));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell(error.message);
    }
    if (timeline.status !== 'waiting') break;
    keyboard.prompt();
  }
  keyboard.close();
}

/** While readline has the terminal, Ctrl+C is a key and no signal, and a busy machine would never read it. */
function interruptibly(action: () => void): void {
  const { stdin } = process;
  if (!stdin.isRaw) return action();
  stdin.setRawMode(false);
  try {
    action();
  } finally {
    stdin.setRawMode(true);
  }
}
