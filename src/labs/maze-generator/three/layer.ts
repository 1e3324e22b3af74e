import { BufferAttribute, BufferGeometry, Mesh } from 'three';
import type { Material } from 'three';
import type { Quad } from '../../../../machines/maze-generator/quad.ts';
import { meshArrays } from '../mesh-arrays.ts';

/** Quads of one material, which are replaced at each step. */
export class Layer<Look extends Material = Material> extends Mesh<BufferGeometry, Look> {
  constructor(material: Look) {
    super(new BufferGeometry(), material);
    // Working out its bounds at each step would cost more than drawing it.
    this.frustumCulled = false;
  }

  fill(quads: readonly Quad[]): void {
    const { positions, normals, uvs, indices } = meshArrays(quads, quads.length);
    this.geometry.dispose();
    this.geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('normal', new BufferAttribute(normals, 3))
      .setAttribute('uv', new BufferAttribute(uvs, 2))
      .setIndex(new BufferAttribute(indices, 1));
    this.visible = quads.length > 0;
  }
}
