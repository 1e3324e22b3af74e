/** Gives any text the same line endings, and drops its byte-order mark and DOS's end-of-file mark. */
export function normalizeText(text: string): string {
  const body = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  return unfenced(body.replace(/^\uFEFF+/, '').replace(/\r\r\n|\r\n?/g, '\n'));
}

/** Text that was copied whole from a Markdown block loses the fence, and keeps its line numbers. */
function unfenced(text: string): string {
  const [opening] = /^\s*```[\w+-]*[ \t]*(?=\n)/.exec(text) ?? [];
  const closing = opening ? text.indexOf('\n```', opening.length) : -1;
  if (!opening || closing < 0 || text.slice(closing + 4).trim() !== '') return text;
  return opening.replace(/[^\n]/g, '') + text.slice(opening.length, closing + 1);
}

/** For data in which no line is a fence of its own. The lines stay, so that places still match the file. */
export const withoutFences = (text: string): string => text.replace(/^ *```\w* *$/gm, '');
