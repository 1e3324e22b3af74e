import type { Square } from '../kit/square.ts';
import type { Face } from './mesh.ts';

export const HALL_WIDTH = 3.75;
export const HALL_HEIGHT = 3.5;

/** Right-handed, as in glTF: x is east, y is up and z is south. */
export type Point3 = readonly [x: number, y: number, z: number];

export interface Quad {
  /** Anticlockwise from the bottom left, as seen from inside the hall. */
  readonly corners: readonly Point3[];
  readonly normal: Point3;
}

/** Where each corner lies on the texture, which covers a quad once. */
export const UVS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

/** The corners of a quad's two triangles. */
export const TRIANGLES = [0, 1, 2, 0, 2, 3] as const;

/** How each face looks from the middle of its hall. `right` × `up` is the normal. */
const AXES: Readonly<Record<Face, { normal: Point3; right: Point3; up: Point3 }>> = {
  floor: { normal: [0, 1, 0], right: [1, 0, 0], up: [0, 0, -1] },
  ceiling: { normal: [0, -1, 0], right: [1, 0, 0], up: [0, 0, 1] },
  N: { normal: [0, 0, 1], right: [1, 0, 0], up: [0, 1, 0] },
  S: { normal: [0, 0, -1], right: [-1, 0, 0], up: [0, 1, 0] },
  E: { normal: [-1, 0, 0], right: [0, 0, 1], up: [0, 1, 0] },
  W: { normal: [1, 0, 0], right: [0, 0, -1], up: [0, 1, 0] },
};

const HALF_HALL: Point3 = [HALL_WIDTH / 2, HALL_HEIGHT / 2, HALL_WIDTH / 2];

export function middleOf([r, c]: Square): Point3 {
  return [c * HALL_WIDTH, HALL_HEIGHT / 2, r * HALL_WIDTH];
}

/** One side of the box that a square's hall fills, turned to face its middle. */
export function quadOf(square: Square, face: Face): Quad {
  const { normal, right, up } = AXES[face];
  const middle = middleOf(square);
  const corners = UVS.map(([u, v]): Point3 => {
    const along = (axis: 0 | 1 | 2): number =>
      middle[axis] +
      HALF_HALL[axis] * ((2 * u - 1) * right[axis] + (2 * v - 1) * up[axis] - normal[axis]);
    return [along(0), along(1), along(2)];
  });
  return { corners, normal };
}
