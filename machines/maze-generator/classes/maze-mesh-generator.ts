import { lifeline, observe } from '../../kit/observe.ts';
import type { Direction } from '../../kit/square.ts';
import { withQuad } from '../mesh.ts';
import type { Face, Mesh } from '../mesh.ts';
import { HALL_HEIGHT, HALL_WIDTH } from '../quad.ts';
import type { Site } from '../site.ts';

/** Lines the dug halls with quads. It is a short-lived view of the machine's context. */
export class MazeMeshGenerator {
  readonly [lifeline] = 'mesh:MazeMeshGenerator';
  readonly width: number = HALL_WIDTH;
  readonly height: number = HALL_HEIGHT;
  /** @hidden */
  private readonly site: Site;

  /** @hidden */
  constructor(site: Site) {
    this.site = site;
  }

  get mesh(): Mesh {
    return this.site.mesh;
  }

  // The bodies of these two are the machine's `meshing` state.
  declare fromData: () => void;
  declare buildSquare: (r: number, c: number) => void;

  addFloor(r: number, c: number): void {
    addQuad(this.site, r, c, 'floor');
  }

  addCeiling(r: number, c: number): void {
    addQuad(this.site, r, c, 'ceiling');
  }

  addWall(r: number, c: number, side: Direction): void {
    addQuad(this.site, r, c, side);
  }
}

observe(MazeMeshGenerator);

function addQuad(site: Site, r: number, c: number, face: Face): void {
  site.mesh = withQuad(site.mesh, [r, c], face);
  site.focus = { square: [r, c], face };
}
