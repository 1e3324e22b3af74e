import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { crc32 } from 'node:zlib';

/** The length of a PNG's last chunk, which the signature stands before. */
const PNG_END = 12;

/** A picture with a digest of its name and bytes inside it, by which it is later known for ours and unchanged. */
export function signed(file: string, picture: Buffer): Buffer {
  const end = endOf(file, picture);
  const [body, tail] = [picture.subarray(0, end), picture.subarray(end)];
  return Buffer.concat([body, signatureOf(file, picture), tail]);
}

export function isSigned(file: string, bytes: Buffer): boolean {
  const end = endOf(file, bytes);
  const start = end - signatureOf(file, bytes).length;
  const picture = Buffer.concat([bytes.subarray(0, start), bytes.subarray(end)]);
  return signed(file, picture).equals(bytes);
}

const isPng = (file: string): boolean => /\.png$/i.test(file);

function endOf(file: string, bytes: Buffer): number {
  return isPng(file) ? bytes.length - PNG_END : bytes.lastIndexOf('</svg>');
}

function signatureOf(file: string, picture: Buffer): Buffer {
  const digest = createHash('sha256').update(basename(file)).update(picture).digest('hex');
  const text = `Chalkstep page ${digest}`;
  return isPng(file) ? pngChunk('tEXt', `Comment\0${text}`) : Buffer.from(`<!-- ${text} -->`);
}

function pngChunk(type: string, text: string): Buffer {
  const chunk = Buffer.alloc(text.length + 12);
  chunk.writeUInt32BE(text.length);
  chunk.write(type + text, 4);
  chunk.writeUInt32BE(crc32(type + text), chunk.length - 4);
  return chunk;
}
