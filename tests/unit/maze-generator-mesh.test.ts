import { validateBytes } from 'gltf-validator';
import { Triangle, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { describe, expect, test } from 'vitest';
import { findLine } from '../../src/labs/maze-generator/find-line.ts';
import { generated, openSquares } from '../support/generated-mazes.ts';

const [WIDTH, HEIGHT] = [3.75, 3.5];
const { grid, file, timeline } = generated({ rows: 9, cols: 13, loops: 3, seed: 7 });
const squares = openSquares(grid);
const blockedSides = squares
  .map(([r, c]) => grid[r - 1][c] + grid[r + 1][c] + grid[r][c - 1] + grid[r][c + 1])
  .reduce((sum, sides) => sum + sides);

function isInHall({ x, y, z }: Vector3) {
  return y > 0 && y < HEIGHT && grid[Math.round(z / WIDTH)][Math.round(x / WIDTH)] === 0;
}

function trianglesOf({ attributes: { position, normal, uv } }, start: number, count: number) {
  return Array.from({ length: count / 3 }, (_, index) => {
    const corners = [0, 1, 2].map((corner) => start + 3 * index + corner);
    return {
      shape: new Triangle().setFromAttributeAndIndices(position, ...corners),
      normals: corners.map((corner) => new Vector3().fromBufferAttribute(normal, corner)),
      uvs: corners.map((corner) => `${uv.getX(corner)},${uv.getY(corner)}`),
    };
  });
}

// Each file is read back by three.js's loader, which shares no code with the writer.
const READERS = {
  async glb(bytes: Uint8Array) {
    const [object] = (await new GLTFLoader().parseAsync(bytes.buffer, '')).scene.children;
    const parts = object.children.map(({ geometry, material }) => ({
      material: material.name,
      triangles: trianglesOf(geometry.toNonIndexed(), 0, geometry.index.count),
    }));
    return { tag: object.userData.tag, parts };
  },
  obj(bytes: Uint8Array) {
    const [object] = new OBJLoader().parse(new TextDecoder().decode(bytes)).children;
    const parts = object.geometry.groups.map(({ start, count, materialIndex }) => ({
      material: object.material[materialIndex].name,
      triangles: trianglesOf(object.geometry, start, count),
    }));
    return { tag: object.name, parts };
  },
};

describe.each(Object.keys(READERS))('a .%s file', async (extension) => {
  const { tag, parts } = await READERS[extension](await file('mesh', extension));
  const triangles = parts.flatMap((part) => part.triangles);

  test('is tagged, and has two sub-meshes with a material each', () => {
    expect(tag).toBe('Generated');
    expect(parts.map((part) => [part.material, part.triangles.length])).toEqual([
      ['floor-mat', 4 * squares.length],
      ['wall-mat', 2 * blockedSides],
    ]);
  });

  test('has halls 3.75 wide and 3.5 high', () => {
    const areas = parts.map((part) => new Set(part.triangles.map(({ shape }) => shape.getArea())));
    expect(areas).toEqual([new Set([(WIDTH * WIDTH) / 2]), new Set([(WIDTH * HEIGHT) / 2])]);
  });

  test('has a hall in front of each triangle, and none behind it', () => {
    const places = new Set();
    for (const { shape, normals } of triangles) {
      const [middle, front] = [shape.getMidpoint(new Vector3()), shape.getNormal(new Vector3())];
      expect(normals.map((normal) => normal.distanceTo(front))).toEqual([0, 0, 0]);
      expect(isInHall(middle.clone().addScaledVector(front, 0.1))).toBe(true);
      expect(isInHall(middle.clone().addScaledVector(front, -0.1))).toBe(false);
      places.add(middle.toArray().join());
    }
    expect(places.size).toBe(triangles.length);
  });

  test('covers each quad with the whole texture', () => {
    for (let first = 0; first < triangles.length; first += 2) {
      const uvs = new Set([...triangles[first].uvs, ...triangles[first + 1].uvs]);
      expect(uvs).toEqual(new Set(['0,0', '0,1', '1,0', '1,1']));
    }
  });
});

test.each([
  ['the first quad', 'floor'],
  ['the first wall', 'north'],
  ['the end', 'display'],
])("a .glb file saved at %s passes Khronos's validator", async (_, line) => {
  const moment = timeline.momentAt(findLine(timeline, [line], 0));
  const { issues, info } = await validateBytes(await file('mesh', 'glb', moment));
  const { floor, wall } = moment.context.mesh.quads;
  expect([issues.numErrors, issues.numWarnings]).toEqual([0, 0]);
  expect(info.totalTriangleCount).toBe(2 * (floor + wall));
});

test('a step with nothing to save is refused with the mend', async () => {
  const first = timeline.momentAt(0);
  await expect(file('mesh', 'glb', first)).rejects.toThrow('no quads yet at step 0');
  await expect(file('maze', 'txt', first)).rejects.toThrow('choose a later step');
});
