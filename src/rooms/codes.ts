/** Crockford's base 32, which has no I, L, O or U to misread. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 12;

/** Five random bits a character. `getRandomValues`, unlike `randomUUID`, works over plain HTTP. */
function randomText(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}

const grouped = (plain: string): string => plain.replace(/(.{4})(?=.)/g, '$1-');

export function newCode(): string {
  return grouped(randomText(CODE_LENGTH));
}

export function newToken(): string {
  return randomText(26);
}

/** A code as somebody typed it, or the link that ends in it, as `7K3M-Q9TD-X2WH`. */
export function parseCode(text: string): string | undefined {
  const typed = text.trim().replace(/\/$/, '').split('/').at(-1) ?? '';
  const plain = typed.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
  const isCode = plain.length === CODE_LENGTH && [...plain].every((one) => ALPHABET.includes(one));
  return isCode ? grouped(plain) : undefined;
}
