import { checkFileSize } from '../../machines/kit/limits.ts';

export async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/** Asks the user for files. Nothing happens if they choose none. */
export function pickFiles(onPick: (files: File[]) => void, accept = '', multiple = false): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  input.addEventListener('change', () => onPick([...(input.files ?? [])]));
  input.click();
}

export function download(name: string, content: string | Uint8Array | Blob): void {
  const url = URL.createObjectURL(
    new Blob([content as BlobPart], { type: 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
