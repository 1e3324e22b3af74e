import { lazy, Suspense } from 'react';
import type { ReactNode } from 'react';
import type { Site } from '../../../../machines/maze-generator/site.ts';
import type { PanelProps } from '../../../ui/lab-page.ts';

const Orbit = lazy(async () => ({ default: (await import('./orbit.tsx')).Orbit }));

let supported: boolean | undefined;

function hasWebGl(): boolean {
  if (supported !== undefined) return supported;
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return (supported = context !== null);
}

/** The 3D tab. three.js is fetched only from here, and only where it can draw. */
export function ThreePanel({ moment }: PanelProps<null, Site>): ReactNode {
  if (!hasWebGl()) {
    return (
      <p className="placeholder">
        The 3D view needs WebGL 2, which this browser lacks or has turned off. The board shows the
        same quads from above, and Export saves the mesh for another viewer.
      </p>
    );
  }
  return (
    <Suspense fallback={<p className="placeholder">Loading…</p>}>
      <Orbit site={moment.context} />
    </Suspense>
  );
}
