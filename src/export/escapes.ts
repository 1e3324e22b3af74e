import { visibleText } from '../text/visible-text.ts';

/** Text that no Markdown reader takes for markup, on one line. */
export function markdownText(text: string): string {
  return visibleText(text.replaceAll('\r\n', '\n'))
    .replace(/[\\`*_[\]|~#$!]/g, '\\$&')
    .replace(/[&<>]/g, (sign) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[sign] ?? sign)
    .replace(/^(\s*)(\d*)([-+=]|(?<=\d)[.)])(?=\s|$)/, '$1$2\\$3')
    .replaceAll('\n', '<br>');
}

const TEX: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': "''",
  '\n': '\\newline{}',
  '−': '$-$',
  '×': '$\\times$',
  '→': '$\\rightarrow$',
  '←': '$\\leftarrow$',
  '≤': '$\\le$',
  '≥': '$\\ge$',
  '≈': '$\\approx$',
};

export function texText(text: string): string {
  return text
    .replace(/[\\~^<>|"\n−×→←≤≥≈{}$&#%_]/g, (sign) => TEX[sign] ?? `\\${sign}`)
    .replace(/\p{Cc}/gu, ' ');
}
