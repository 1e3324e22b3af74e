import { expect, test } from 'vitest';
import { decodeText } from '../../src/text/decode-text.ts';

const WORDS = 'Café “Zoë” costs €3\n';
const LONG = `${'plain text\n'.repeat(30_000)}café\n`;
const wide = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(WORDS), WORDS],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${WORDS}`), WORDS],
  ['UTF-16 with no mark', wide(WORDS), WORDS],
  ['big-endian UTF-16 with no mark', wide(WORDS).swap16(), WORDS],
  ['Windows-1252', Buffer.from('Caf\xe9 \x93Zo\xeb\x94 costs \x803\r\n', 'latin1'), WORDS],
  ['UTF-8 after much ASCII', Buffer.from(LONG), LONG],
  ['Windows-1252 after much ASCII', Buffer.from(LONG, 'latin1'), LONG],
  ['text that starts as a bitmap does', Buffer.from('BMI,é\n'), 'BMI,é\n'],
  ['text with terminal codes', Buffer.from('\x1b[31mé\x1b[0m'), '\x1b[31mé\x1b[0m'],
  ['nothing', Buffer.from(''), ''],
])('%s is read', (_, bytes, text) => {
  expect(decodeText(bytes).text).toBe(text);
});

test('a picture is refused', () => {
  expect(() => decodeText(Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'))).toThrow(
    'not a text file',
  );
});
