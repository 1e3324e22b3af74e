import {
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  PerspectiveCamera,
  Scene,
  Spherical,
  WebGLRenderer,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { HALL_HEIGHT, HALL_WIDTH } from '../../../../machines/maze-generator/quad.ts';
import type { Site } from '../../../../machines/maze-generator/site.ts';
import { extentShown } from './extent.ts';
import { MazeModel } from './model.ts';

const FIELD_OF_VIEW = 30;
/** From the south and well above, so that it lies as the board does. */
const HOME = { phi: 0.72, theta: 0.3 };
/** Seen from there, the circle that the maze turns in is this much wider than it is tall. */
const SLANT = 1.28;
/** Its near half also looks the larger, so the picture moves up by this part of its height. */
const LIFT = 0.1;
const RADIANS_A_SECOND = 0.12;

/** A camera that orbits the maze. It draws only when something has changed. */
export class Viewer {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 1, 5000);
  private readonly controls: OrbitControls;
  private readonly model = new MazeModel();
  private readonly resizing = new ResizeObserver(() => this.resize());
  private radius = 0;
  private frame: number | undefined;
  private turning = false;
  private turnedAt: number | undefined;

  constructor(canvas: HTMLCanvasElement, onGrab: () => void) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    const sun = new DirectionalLight('#ffffff', 1.5);
    sun.position.set(1, 3, 2);
    this.scene.add(this.model.object, sun, new HemisphereLight('#ffffff', '#9a9a9a', 1.9));
    this.camera.position.setFromSphericalCoords(1, HOME.phi, HOME.theta);
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.addEventListener('start', onGrab);
    this.controls.addEventListener('change', this.redraw);
    canvas.addEventListener('webglcontextrestored', this.redraw);
    this.resizing.observe(canvas);
  }

  show(site: Site, roofed: boolean): void {
    const extent = extentShown(site);
    this.model.show(site, extent, roofed);
    const diagonal = Math.hypot(extent.bottom - extent.top, extent.right - extent.left);
    const radius = Math.hypot(diagonal * HALL_WIDTH, HALL_HEIGHT) / 2;
    if (radius !== this.radius) {
      this.radius = radius;
      this.fit();
    }
    this.redraw();
  }

  keepTurning(turning: boolean): void {
    this.turning = turning;
    this.turnedAt = undefined;
    this.redraw();
  }

  turnBy(round: number, up: number): void {
    this.move(({ theta, phi }) => ({ theta: theta - round, phi: phi - up }));
  }

  zoomBy(factor: number): void {
    this.move(({ radius }) => ({ radius: radius / factor }));
  }

  reset(): void {
    this.controls.target.set(0, 0, 0);
    this.move(() => HOME);
    this.fit();
  }

  close(): void {
    this.resizing.disconnect();
    this.controls.dispose();
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.model.dispose();
    this.renderer.dispose();
  }

  private fit(): void {
    const half = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
    const distance = (1.04 * this.radius) / (half * Math.min(SLANT, this.camera.aspect));
    this.controls.minDistance = HALL_WIDTH;
    this.controls.maxDistance = 3 * distance;
    this.move(() => ({ radius: distance }));
  }

  private move(change: (place: Spherical) => Partial<Spherical>): void {
    const { position } = this.camera;
    const place = new Spherical().setFromVector3(position.sub(this.controls.target));
    position
      .setFromSpherical(Object.assign(place, change(place)).makeSafe())
      .add(this.controls.target);
    this.controls.update();
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.renderer.domElement;
    if (width === 0 || height === 0) return;
    this.renderer.setSize(width, height, false);
    const lift = LIFT * Math.min(height, width / SLANT);
    this.camera.setViewOffset(width, height, 0, lift, width, height);
    this.fit();
    this.redraw();
  }

  private readonly redraw = (): void => {
    this.frame ??= requestAnimationFrame((now) => {
      if (this.turning) {
        // A hidden tab gets no frames, and should not leap on its return.
        const seconds = Math.min(0.2, (now - (this.turnedAt ?? now)) / 1000);
        this.turnBy(seconds * RADIANS_A_SECOND, 0);
        this.turnedAt = now;
      }
      this.renderer.render(this.scene, this.camera);
      this.frame = undefined;
      if (this.turning) this.redraw();
    });
  };
}
