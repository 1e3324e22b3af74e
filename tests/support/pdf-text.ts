import { execFileSync } from 'node:child_process';

/** What Poppler reads in a PDF, with one of its flags. */
export const textOfPdf = (input: Uint8Array, flag: string) =>
  execFileSync('pdftotext', [flag, '-', '-'], { input, encoding: 'utf8' });
