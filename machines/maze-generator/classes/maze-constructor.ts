import { lifeline, observe } from '../../kit/observe.ts';
import { MATERIALS } from '../materials.ts';
import type { Material } from '../materials.ts';
import type { Site } from '../site.ts';
import { MazeDataGenerator } from './maze-data-generator.ts';
import { MazeMeshGenerator } from './maze-mesh-generator.ts';

/** Has one generator dig the maze and the other build its mesh, then puts it in the scene. */
export class MazeConstructor {
  readonly [lifeline] = 'maze:MazeConstructor';
  readonly floorMaterial: Material = MATERIALS.floor;
  readonly wallMaterial: Material = MATERIALS.wall;
  /** @hidden */
  private readonly site: Site;

  /** @hidden */
  constructor(site: Site) {
    this.site = site;
  }

  get dataGenerator(): MazeDataGenerator {
    return new MazeDataGenerator(this.site);
  }

  get meshGenerator(): MazeMeshGenerator {
    return new MazeMeshGenerator(this.site);
  }

  /** Its body is the machine in machine.ts. */
  declare generate: (rows: number, cols: number) => void;

  display(tag: string): void {
    this.site.tag = tag;
  }
}

observe(MazeConstructor);
