import type { Square } from '../../../machines/kit/square.ts';
import { facesAt } from '../../../machines/maze-generator/mesh.ts';
import type { Face, Mesh } from '../../../machines/maze-generator/mesh.ts';
import { quadOf, TRIANGLES, UVS } from '../../../machines/maze-generator/quad.ts';
import type { Quad } from '../../../machines/maze-generator/quad.ts';
import type { Extent } from '../../diagrams/drawing/grid.ts';

/** Quads as a graphics card takes them: four vertices and two triangles each. */
export interface MeshArrays {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly uvs: Float32Array;
  readonly indices: Uint32Array;
}

export function* squaresIn({ top, left, bottom, right }: Extent): Generator<Square> {
  for (let r = top; r < bottom; r += 1) for (let c = left; c < right; c += 1) yield [r, c];
}

export function wholeOf({ rows, cols }: { rows: number; cols: number }): Extent {
  return { top: 0, left: 0, bottom: rows, right: cols };
}

/** The quads that a part of the maze has got so far, one at a time: there may be millions. */
export function* quadsIn(
  mesh: Mesh,
  extent: Extent,
  isWanted: (face: Face) => boolean,
): Generator<Quad> {
  for (const square of squaresIn(extent)) {
    for (const face of facesAt(mesh, square)) if (isWanted(face)) yield quadOf(square, face);
  }
}

export function meshArrays(quads: Iterable<Quad>, count: number): MeshArrays {
  const positions = new Float32Array(count * 12);
  const normals = new Float32Array(count * 12);
  const uvs = new Float32Array(count * 8);
  const indices = new Uint32Array(count * 6);
  // glTF counts v from the top of the texture.
  const flatUvs = UVS.flatMap(([u, v]) => [u, 1 - v]);
  let index = 0;
  for (const { corners, normal } of quads) {
    const first = index * 4;
    corners.forEach((corner, which) => {
      positions.set(corner, (first + which) * 3);
      normals.set(normal, (first + which) * 3);
    });
    uvs.set(flatUvs, first * 2);
    indices.set(
      TRIANGLES.map((corner) => first + corner),
      index * 6,
    );
    index += 1;
  }
  return { positions, normals, uvs, indices };
}
