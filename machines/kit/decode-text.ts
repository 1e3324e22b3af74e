import { InputError } from './input-error.ts';

export interface DecodedText {
  /** The text, with no byte-order mark and with every line ending as `\n`. */
  readonly text: string;
  /** Set where the encoding was a guess that the user should hear of. */
  readonly guess?: string;
}

/** Bytes 0x80 to 0x9F. Node 20's own decoder reads them as Latin-1 control characters. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** Reads a text file however it was saved: UTF-8, UTF-16, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const { text, guess } = decode(bytes);
  if (text.includes('\0')) {
    throw new InputError('this is not a text file', 'save it as plain text or CSV');
  }
  return { text: normalizeText(text), guess };
}

/** Gives pasted text the same line endings as a decoded file, and drops DOS's end-of-file mark. */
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

function decode(bytes: Uint8Array): DecodedText {
  const wide = utf16Order(bytes);
  if (wide) return { text: new TextDecoder(wide).decode(bytes) };
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    const declared = declaredDecoder(bytes);
    if (declared && declared.encoding !== 'windows-1252') return { text: declared.decode(bytes) };
    const text = new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - 0x80));
    if (declared) return { text };
    return { text, guess: 'The file is not UTF-8, so it is read as Windows-1252.' };
  }
}

/** The encoding that an XML file declares, unless it is one that the bytes have already belied. */
function declaredDecoder(bytes: Uint8Array): TextDecoder | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  const label = /^\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+)/.exec(head)?.[1];
  try {
    return label === undefined || /^utf/i.test(label) ? undefined : new TextDecoder(label);
  } catch {
    return undefined;
  }
}

/** Without a byte-order mark, UTF-16 shows itself by the zero half of each ASCII character. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 8192);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (bytes.length % 2 === 1 || Math.max(even, odd) < sample.length / 10) return undefined;
  if (odd > even * 4) return 'utf-16le';
  return even > odd * 4 ? 'utf-16be' : undefined;
}
