import { MATERIALS } from '../../../../machines/maze-generator/materials.ts';
import { FACES, SUB_MESHES, subMeshOf } from '../../../../machines/maze-generator/mesh.ts';
import { quadOf, UVS } from '../../../../machines/maze-generator/quad.ts';
import type { Site } from '../../../../machines/maze-generator/site.ts';
import { quadsIn, wholeOf } from '../mesh-arrays.ts';
import { joinBytes } from './bytes.ts';

/** The largest mesh is too long for one string, so it is encoded in pieces of this length. */
const PIECE = 1 << 16;

/** The mesh as Wavefront OBJ: one object of four-sided faces, with a material for each sub-mesh. */
export function objFile(site: Site): Uint8Array {
  const encoder = new TextEncoder();
  const pieces: Uint8Array[] = [];
  let text = '';
  for (const line of objLines(site)) {
    text += `${line}\n`;
    if (text.length < PIECE) continue;
    pieces.push(encoder.encode(text));
    text = '';
  }
  return joinBytes([...pieces, encoder.encode(text)]);
}

function* objLines(site: Site): Generator<string> {
  const normals = FACES.map((face) => quadOf([0, 0], face).normal.join(' '));
  yield `# A maze of ${site.rows} by ${site.cols}, made by Chalkstep`;
  yield `o ${site.tag ?? 'Maze'}`;
  for (const uv of UVS) yield `vt ${uv.join(' ')}`;
  for (const normal of normals) yield `vn ${normal}`;
  // OBJ counts from 1.
  let vertex = 1;
  for (const part of SUB_MESHES.filter((each) => site.mesh.quads[each] > 0)) {
    yield `usemtl ${MATERIALS[part].name}`;
    for (const quad of quadsIn(site.mesh, wholeOf(site), (face) => subMeshOf(face) === part)) {
      const normal = normals.indexOf(quad.normal.join(' ')) + 1;
      for (const corner of quad.corners) yield `v ${corner.join(' ')}`;
      yield `f ${UVS.map((_, corner) => `${vertex + corner}/${corner + 1}/${normal}`).join(' ')}`;
      vertex += UVS.length;
    }
  }
}
