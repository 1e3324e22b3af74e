import {
  ArrowHelper,
  BackSide,
  Color,
  DoubleSide,
  Group,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Vector3,
} from 'three';
import { neighbour } from '../../../../machines/kit/square.ts';
import { DIRECTIONS } from '../../../../machines/maze-generator/classes/maze-data-generator.ts';
import { MATERIALS } from '../../../../machines/maze-generator/materials.ts';
import { hasQuad, isSide } from '../../../../machines/maze-generator/mesh.ts';
import {
  HALL_HEIGHT,
  HALL_WIDTH,
  middleOf,
  quadOf,
} from '../../../../machines/maze-generator/quad.ts';
import type { Quad } from '../../../../machines/maze-generator/quad.ts';
import { wallAt } from '../../../../machines/maze-generator/site.ts';
import type { Site } from '../../../../machines/maze-generator/site.ts';
import type { Extent } from '../../../diagrams/drawing/grid.ts';
import { COLOURS } from '../colours.ts';
import { quadsIn, squaresIn } from '../mesh-arrays.ts';
import { Layer } from './layer.ts';
import { masonry } from './textures.ts';

/** The rock is a low relief of the grid, which is no part of the mesh: the quads stand clear of it. */
const ROCK_SCALE = 0.3;
const UNDER_ALL = { polygonOffset: true, polygonOffsetFactor: 2, polygonOffsetUnits: 2 };
const OVER_ALL = { polygonOffset: true, polygonOffsetFactor: -2, polygonOffsetUnits: -2 };

/** One step as three.js objects: the dug grid, the quads built on it, and a pointer. */
export class MazeModel {
  readonly object = new Group();
  private readonly tiles = masonry(2, 2, false);
  private readonly bricks = masonry(4, 2, true);
  private readonly layers = {
    rockTops: new Layer(new MeshLambertMaterial({ color: '#3c3c3c', side: BackSide })),
    rockSides: new Layer(
      new MeshLambertMaterial({ color: '#777777', side: DoubleSide, ...UNDER_ALL }),
    ),
    paths: new Layer(new MeshBasicMaterial({ color: COLOURS.path })),
    // The board's white would look like a hole in front of a white page.
    trail: new Layer(new MeshBasicMaterial({ color: '#ffc78a' })),
    floors: new Layer(
      new MeshLambertMaterial({ color: new Color(...MATERIALS.floor.colour), map: this.tiles }),
    ),
    walls: new Layer(
      new MeshLambertMaterial({ color: new Color(...MATERIALS.wall.colour), map: this.bricks }),
    ),
    // A game draws nothing of a quad from behind. Here the back is plain, to show which way it faces.
    wallBacks: new Layer(new MeshLambertMaterial({ color: '#6d87a6', side: BackSide })),
    roof: new Layer(new MeshLambertMaterial({ color: '#c9a672', map: this.tiles, side: BackSide })),
    lit: new Layer(
      new MeshBasicMaterial({ color: COLOURS.pointer, side: DoubleSide, ...OVER_ALL }),
    ),
  };
  private readonly normal = new ArrowHelper(undefined, undefined, 3, '#d92b21', 1.4, 1);

  constructor() {
    const { rockTops, rockSides } = this.layers;
    rockTops.scale.y = rockSides.scale.y = ROCK_SCALE;
    this.object.add(...Object.values(this.layers), this.normal);
  }

  show(site: Site, extent: Extent, roofed: boolean): void {
    const { top, left, bottom, right } = extent;
    this.object.position.set(
      (-(left + right - 1) * HALL_WIDTH) / 2,
      0,
      (-(top + bottom - 1) * HALL_WIDTH) / 2,
    );
    this.showGrid(site, extent);
    const { floors, roof, walls, wallBacks } = this.layers;
    const wallQuads = [...quadsIn(site.mesh, extent, isSide)];
    const ceilingQuads = [...quadsIn(site.mesh, extent, (face) => face === 'ceiling')];
    floors.fill([...quadsIn(site.mesh, extent, (face) => face === 'floor'), ...ceilingQuads]);
    roof.fill(roofed ? ceilingQuads : []);
    walls.fill(wallQuads);
    wallBacks.fill(wallQuads);
    this.showFocus(site);
  }

  dispose(): void {
    for (const { geometry, material } of Object.values(this.layers)) {
      geometry.dispose();
      material.dispose();
    }
    for (const part of [this.tiles, this.bricks, this.normal]) part.dispose();
  }

  private showGrid(site: Site, extent: Extent): void {
    const quads: Record<'rockTops' | 'rockSides' | 'paths' | 'trail', Quad[]> = {
      rockTops: [],
      rockSides: [],
      paths: [],
      trail: [],
    };
    const { top, left, bottom, right } = extent;
    for (const square of squaresIn(extent)) {
      const mark = site.data.get(...square);
      if (mark) {
        if (hasQuad(site.mesh, square, 'floor')) continue;
        quads[mark === 'onStack' ? 'trail' : 'paths'].push(quadOf(square, 'floor'));
        continue;
      }
      quads.rockTops.push(quadOf(square, 'ceiling'));
      for (const side of DIRECTIONS) {
        const [r, c] = neighbour(square, side);
        const isEdge = r < top || r >= bottom || c < left || c >= right;
        if (isEdge || !wallAt(site, r, c)) quads.rockSides.push(quadOf(square, side));
      }
    }
    for (const name of ['rockTops', 'rockSides', 'paths', 'trail'] as const)
      this.layers[name].fill(quads[name]);
  }

  private showFocus(site: Site): void {
    const { focus } = site;
    const { lit } = this.layers;
    this.normal.visible = focus?.face !== undefined;
    if (!focus) return lit.fill([]);
    const onRock = wallAt(site, ...focus.square);
    const quad = quadOf(focus.square, focus.face ?? 'floor');
    lit.fill([quad]);
    lit.position.y = onRock ? ROCK_SCALE * HALL_HEIGHT : 0;
    const direction = new Vector3(...quad.normal);
    this.normal.setDirection(direction);
    this.normal.position.set(...middleOf(focus.square)).addScaledVector(direction, -HALL_WIDTH / 2);
  }
}
