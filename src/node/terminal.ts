import { visibleText } from '../../machines/kit/visible-text.ts';

/** A result, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${visibleText(text)}\n`);
}

export function printJson(value: unknown): void {
  const escaped = (control: string): string =>
    `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(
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
