import { strToU8, zipSync } from 'fflate';
import { gatherProgram } from '../../src/sources/gather.ts';

type Contents = Record<string, string | Uint8Array>;

export const PICTURE = new Uint8Array([137, 80, 78, 71, 0, 0, 0, 13, 0, 0, 1]);
const entriesOf = (files: Contents) =>
  Object.entries(files).map(([name, content]) => ({
    name,
    bytes: typeof content === 'string' ? strToU8(content) : content,
  }));
export const zipOf = (files: Contents) =>
  zipSync(Object.fromEntries(entriesOf(files).map(({ name, bytes }) => [name, bytes])));
export const gather = (files: Contents, main?: string) => gatherProgram(entriesOf(files), main);
export const namesOf = ({ files }: { files: { name: string }[] }) => files.map(({ name }) => name);
