import { DIRECTION_NAMES } from '../kit/square.ts';
import type { Direction, Square } from '../kit/square.ts';
import { SquareMap } from '../kit/square-map.ts';

/** Where a quad stands in its square: below, above, or as a wall on one side. */
export type Face = 'floor' | 'ceiling' | Direction;

export const FACES: readonly Face[] = ['floor', 'ceiling', 'N', 'S', 'E', 'W'];

/** A part of the mesh with a material of its own. The ceiling shares the floor's. */
export type SubMesh = 'floor' | 'wall';

export const SUB_MESHES: readonly SubMesh[] = ['floor', 'wall'];

/** Which quads have been built. quad.ts gives each its corners, normal and UVs. */
export interface Mesh {
  /** A bit for each of `FACES`: the largest maze has two million quads. */
  readonly faces: SquareMap<number>;
  readonly quads: Readonly<Record<SubMesh, number>>;
}

export const EMPTY_MESH: Mesh = { faces: SquareMap.EMPTY, quads: { floor: 0, wall: 0 } };

const bitOf = (face: Face): number => 1 << FACES.indexOf(face);

export function isSide(face: Face): face is Direction {
  return face !== 'floor' && face !== 'ceiling';
}

export function subMeshOf(face: Face): SubMesh {
  return isSide(face) ? 'wall' : 'floor';
}

export function faceName(face: Face): string {
  return isSide(face) ? DIRECTION_NAMES[face] : face;
}

export function withQuad({ faces, quads }: Mesh, [r, c]: Square, face: Face): Mesh {
  const part = subMeshOf(face);
  return {
    faces: faces.with(r, c, (faces.get(r, c) ?? 0) | bitOf(face)),
    quads: { ...quads, [part]: quads[part] + 1 },
  };
}

export function hasQuad({ faces }: Mesh, [r, c]: Square, face: Face): boolean {
  return ((faces.get(r, c) ?? 0) & bitOf(face)) !== 0;
}

export function facesAt({ faces }: Mesh, [r, c]: Square): Face[] {
  const bits = faces.get(r, c);
  return bits ? FACES.filter((face) => bits & bitOf(face)) : [];
}
