// Node 20's own TextDecoder misreads Windows-1252.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { InputError } from '../../machines/kit/input-error.ts';
import { normalizeText } from './normalize-text.ts';

// The detector is large, so import this file only where a file is about to be read.

export interface DecodedText {
  /** The text, with no byte-order mark and with every line ending as `\n`. */
  readonly text: string;
  /** Set where the encoding was a guess that the user should hear of. */
  readonly guess?: string;
}

/** The detector's name for each encoding that the manual promises, and the decoder's. */
const ENCODINGS: Partial<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp1252: 'windows-1252',
};

/** Reads a text file however it was saved: UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    maxBytes: bytes.length + 1,
    compatNames: false,
  });
  const text = legacyHookDecode(bytes, ENCODINGS[encoding ?? 'utf-8']);
  if (text.includes('\0'))
    throw new InputError('this is not a text file', 'save it as plain text or CSV');
  const guess = 'The file is not UTF-8, so it is read as Windows-1252.';
  return { text: normalizeText(text), guess: encoding === 'cp1252' ? guess : undefined };
}
