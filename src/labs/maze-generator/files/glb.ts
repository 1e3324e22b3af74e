import { MATERIALS } from '../../../../machines/maze-generator/materials.ts';
import { SUB_MESHES, subMeshOf } from '../../../../machines/maze-generator/mesh.ts';
import type { Site } from '../../../../machines/maze-generator/site.ts';
import { meshArrays, quadsIn, wholeOf } from '../mesh-arrays.ts';
import { joinBytes } from './bytes.ts';

// The numbers of the glTF 2.0 specification.
const [MAGIC, JSON_CHUNK, BINARY_CHUNK] = [0x46546c67, 0x4e4f534a, 0x004e4942];
const [UNSIGNED_INT, FLOAT] = [5125, 5126];
const [VERTICES, INDICES] = [34962, 34963];
const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3 };

/**
 * The mesh as binary glTF: one object, with a primitive and a material for each sub-mesh.
 * three.js has an exporter, but it needs a browser's `FileReader`.
 */
export function glbFile(site: Site): Uint8Array {
  const { mesh, tag } = site;
  const buffer = new GltfBuffer();
  const parts = SUB_MESHES.filter((part) => mesh.quads[part] > 0);
  const primitives = parts.map((part, material) => {
    const quads = quadsIn(mesh, wholeOf(site), (face) => subMeshOf(face) === part);
    const { positions, normals, uvs, indices } = meshArrays(quads, mesh.quads[part]);
    const attributes = {
      POSITION: buffer.add(positions, 'VEC3', boundsOf(positions)),
      NORMAL: buffer.add(normals, 'VEC3'),
      TEXCOORD_0: buffer.add(uvs, 'VEC2'),
    };
    return { attributes, indices: buffer.add(indices, 'SCALAR'), material };
  });
  const materials = parts.map((part) => ({
    name: MATERIALS[part].name,
    pbrMetallicRoughness: { baseColorFactor: [...MATERIALS[part].colour, 1], metallicFactor: 0 },
  }));
  const document = {
    asset: { version: '2.0', generator: 'Chalkstep' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ name: tag ?? 'Maze', mesh: 0, ...(tag && { extras: { tag } }) }],
    meshes: [{ name: 'Maze', primitives }],
    materials,
    accessors: buffer.accessors,
    bufferViews: buffer.views,
    buffers: [{ byteLength: buffer.length }],
  };
  return container(JSON.stringify(document), buffer);
}

class GltfBuffer {
  readonly arrays: ArrayBufferView[] = [];
  readonly views: object[] = [];
  readonly accessors: object[] = [];
  length = 0;

  /** Returns the number of the array's accessor. */
  add(array: Float32Array | Uint32Array, type: keyof typeof WIDTHS, bounds = {}): number {
    const [componentType, target] = type === 'SCALAR' ? [UNSIGNED_INT, INDICES] : [FLOAT, VERTICES];
    const bufferView = this.views.length;
    this.views.push({ buffer: 0, byteOffset: this.length, byteLength: array.byteLength, target });
    this.accessors.push({
      bufferView,
      componentType,
      type,
      count: array.length / WIDTHS[type],
      ...bounds,
    });
    this.arrays.push(array);
    this.length += array.byteLength;
    return bufferView;
  }
}

function boundsOf(positions: Float32Array): { min: number[]; max: number[] } {
  const [min, max] = [[...positions.subarray(0, 3)], [...positions.subarray(0, 3)]];
  positions.forEach((value, index) => {
    const axis = index % 3;
    min[axis] = Math.min(min[axis] ?? value, value);
    max[axis] = Math.max(max[axis] ?? value, value);
  });
  return { min, max };
}

/** A header and two chunks, each a multiple of four bytes long. `json` is all ASCII. */
function container(json: string, { arrays, length }: GltfBuffer): Uint8Array {
  const text = new TextEncoder().encode(json.padEnd(Math.ceil(json.length / 4) * 4));
  const total = 12 + 8 + text.length + 8 + length;
  const header = Uint32Array.of(MAGIC, 2, total, text.length, JSON_CHUNK);
  return joinBytes([header, text, Uint32Array.of(length, BINARY_CHUNK), ...arrays]);
}
