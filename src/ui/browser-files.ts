import { checkFileSize } from '../../machines/kit/limits.ts';

export async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

function pick(
  onPick: (files: File[]) => void,
  settings: { multiple?: boolean; webkitdirectory?: boolean },
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...settings });
  input.addEventListener('change', () => onPick([...(input.files ?? [])]));
  input.click();
}

/** Asks the user for files. It names no kinds, since iOS greys out the files of any that it does not know. */
export function pickFiles(onPick: (files: File[]) => void, multiple = false): void {
  pick(onPick, { multiple });
}

/** Asks for a folder. Each of its files has its path in `webkitRelativePath`. */
export function pickFolder(onPick: (files: File[]) => void): void {
  pick(onPick, { webkitdirectory: true });
}

export function download(name: string, content: string | Uint8Array | Blob): void {
  const url = URL.createObjectURL(
    new Blob([content as BlobPart], { type: 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
