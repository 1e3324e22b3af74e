import { DataTexture, LinearFilter, LinearMipmapLinearFilter } from 'three';

const SIDE = 64;
const [JOINT, STONE] = [150, 255];

/** Pale blocks with darker joints, to be tinted by a material. They make the UVs visible. */
export function masonry(courses: number, across: number, staggered: boolean): DataTexture {
  const [height, width] = [SIDE / courses, SIDE / across];
  const pixels = new Uint8Array(SIDE * SIDE * 4).fill(STONE);
  for (let y = 0; y < SIDE; y += 1) {
    const shift = staggered && Math.floor(y / height) % 2 === 1 ? width / 2 : 0;
    for (let x = 0; x < SIDE; x += 1) {
      const first = (y * SIDE + x) * 4;
      if (y % height < 2 || (x + shift) % width < 2) pixels.fill(JOINT, first, first + 3);
    }
  }
  const texture = new DataTexture(pixels, SIDE, SIDE);
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
