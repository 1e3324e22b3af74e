import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../machines/kit/input-error.ts';
import { digestOf } from './digest.ts';

const MOST_BYTES = 10 * 1024 * 1024;
/** Deflate packs about a thousand to one at most, so a piece unpacks to 8 MB or less. */
const PIECE = 8192;

/** JSON, compressed into letters that an address can hold. The last eight are its checksum. */
export function pack(value: unknown): string {
  return packText(JSON.stringify(value));
}

/** As `pack`, for what is JSON already. */
export function packText(text: string): string {
  const letters = btoa(strFromU8(deflateSync(strToU8(text)), true));
  return `${letters.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}${digestOf(text)}`;
}

export function unpack(packed: string, mostBytes = MOST_BYTES): unknown {
  const decoder = new TextDecoder();
  let text = '';
  const inflate = new Inflate((bytes) => {
    text += decoder.decode(bytes, { stream: true });
    if (text.length > mostBytes)
      throw new InputError(
        `this unpacks to more than ${mostBytes / 2 ** 20} MB`,
        'ask for a smaller run, or for its file',
      );
  });
  try {
    const bytes = strToU8(
      atob(packed.slice(0, -8).replaceAll('-', '+').replaceAll('_', '/')),
      true,
    );
    // A piece at a time, so that a bomb is stopped early.
    for (let at = 0; at < bytes.length; at += PIECE)
      inflate.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    if (digestOf(text) === packed.slice(-8)) return JSON.parse(text);
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError('the link is damaged or cut short', 'copy the whole of it again');
}
