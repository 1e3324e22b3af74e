import type { ReactNode } from 'react';
import { pickFiles } from '../../ui/browser-files.ts';
import { attempt } from '../notices.tsx';
import { send } from '../workspace.ts';

async function add(file: File): Promise<void> {
  send({ type: 'FONTS', fonts: [new Uint8Array(await file.arrayBuffer())] });
}

export function AddFont(): ReactNode {
  return (
    <button type="button" onClick={() => pickFiles(([file]) => attempt(() => file && add(file)))}>
      Add a font
    </button>
  );
}
