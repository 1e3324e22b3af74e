import type { SubMesh } from './mesh.ts';

export interface Material {
  readonly name: string;
  /** Red, green and blue from 0 to 1, in linear light as glTF has them. */
  readonly colour: readonly [number, number, number];
}

export const MATERIALS: Readonly<Record<SubMesh, Material>> = {
  floor: { name: 'floor-mat', colour: [1, 0.74, 0.42] },
  wall: { name: 'wall-mat', colour: [0.16, 0.42, 0.8] },
};
