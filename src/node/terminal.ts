/** A user's text must not steer the terminal, so control characters are shown as their pictures. */
export function terminalSafe(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, (control) => {
    const code = control.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : '\ufffd';
  });
}

/** A result, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${terminalSafe(text)}\n`);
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
  process.stderr.write(`${terminalSafe(text)}\n`);
}

/** One line of progress that rewrites itself. Only a terminal sees it; `''` clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${terminalSafe(text)}`);
}
