import { visibleText } from '../text/visible-text.ts';

/** Standard output, as it stays after `divertOtherOutput`. */
export const results = Object.create(process.stdout, {
  write: { value: process.stdout.write.bind(process.stdout) },
}) as typeof process.stdout;

/** From here on, what other code prints goes to standard error, where it cannot spoil a result. */
export function divertOtherOutput(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
}

/** A result, on standard output. */
export function print(text: string): void {
  results.write(`${visibleText(text)}\n`);
}

export function printJson(value: unknown): void {
  const escaped = (control: string): string =>
    `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  results.write(
    `${JSON.stringify(value).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped)}\n`,
  );
}

/** Progress, a guess, a warning or an error, on standard error. */
export function tell(text: string): void {
  process.stderr.write(`${visibleText(text)}\n`);
}

/** One line of progress that rewrites itself. Only a terminal sees it; `''` clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${visibleText(text)}`);
}
