import { unzipSync, zipSync } from 'fflate';
import type { UnzipFileInfo } from 'fflate';
import { InputError } from '../../../../machines/kit/input-error.ts';
import { tooLarge } from '../document.ts';
import type { Block, Reading } from '../document.ts';

const MOST_UNPACKED = 50 * 1024 * 1024;
/** Mammoth builds the whole tree of a document, which takes seconds for each megabyte. */
const MOST_WORD_XML = 10 * 1024 * 1024;

/** Reads a .docx or an .xlsx file. */
export async function readOffice(bytes: Uint8Array, reading: Reading): Promise<Block[]> {
  const parts = await orRefused(() => textParts(bytes));
  // The libraries have no limit as low as ours, so they get only the parts that were measured.
  const measured = zipSync(parts, { level: 0 });
  if (Object.keys(parts).some((name) => name.startsWith('xl/'))) {
    const { readExcel } = await import('./excel.ts');
    return orRefused(() => readExcel(measured, reading));
  }
  const isLong = ([name, part]: [string, Uint8Array]): boolean =>
    name.startsWith('word/') && part.length > MOST_WORD_XML;
  if (Object.entries(parts).some(isLong)) throw tooLarge('its text unpacks to more than 10 MB');
  const { readWord } = await import('./word.ts');
  return orRefused(() => readWord(measured, parts, reading));
}

function textParts(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (!/\.(xml|rels)$/i.test(name)) return false;
    if ((size += originalSize) > MOST_UNPACKED) throw tooLarge('it unpacks to more than 50 MB');
    return true;
  };
  return unzipSync(bytes, { filter });
}

async function orRefused<Result>(read: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      'this cannot be read as a .docx or .xlsx file',
      'save the test cases again in one of those formats',
    );
  }
}
