// Draws solids on a white table. Many lamps, each with its own shadow, make the shadows soft.
import { PNG } from 'pngjs';
import { at, range } from '../../../firmware/cartridge/lists.js';
import { crossProduct, dot } from '../../../sim/paper/geometry.js';
import {
  type Solid,
  type Triangle,
  type Xyz,
  normalOf,
  trianglesOf,
  unitVector,
} from '../../../sim/prop/case/solid.js';

export interface Painted {
  readonly solid: Solid;
  /** Red, green and blue, to 255. */
  readonly colour: Xyz;
  readonly glows?: boolean;
}

export interface Camera {
  /** The direction in which it stands from `target`. */
  readonly from: Xyz;
  readonly target: Xyz;
  readonly width: number;
  readonly height: number;
  /** The millimetres that the picture's width takes in. */
  readonly span: number;
}

/** Samples along each side of a pixel. */
const FINENESS = 2;
const SHADOW_SIZE = 1800;
const GAMMA = 2.2;

/** A parallel view of the faces: for each sample, the nearest face and how near it is. */
class DepthMap {
  readonly depths: Float32Array;
  readonly faces: Int32Array;
  readonly towards: Xyz;
  readonly #right: Xyz;
  readonly #up: Xyz;
  readonly #camera: Camera;

  constructor(camera: Camera, triangles: readonly Triangle[]) {
    this.#camera = camera;
    this.towards = unitVector(camera.from);
    this.#right = unitVector(crossProduct([0, 0, 1], this.towards));
    this.#up = crossProduct(this.towards, this.#right);
    this.depths = new Float32Array(camera.width * camera.height).fill(-Infinity);
    this.faces = new Int32Array(this.depths.length).fill(-1);
    triangles.forEach((triangle, face) => this.#draw(triangle, face));
  }

  project(point: Xyz): Xyz {
    const { target, width, height, span } = this.#camera;
    const offset: Xyz = [point[0] - target[0], point[1] - target[1], point[2] - target[2]];
    return [
      width / 2 + (dot(offset, this.#right) * width) / span,
      height / 2 - (dot(offset, this.#up) * width) / span,
      dot(offset, this.towards),
    ];
  }

  /** What a sample shows: a point on a face, or else on the table. */
  pointAt(sample: number): Xyz {
    const { target, width, height, span } = this.#camera;
    const x = (((sample % width) - width / 2) * span) / width;
    const y = ((height / 2 - Math.floor(sample / width)) * span) / width;
    const along = (axis: 0 | 1 | 2, depth: number): number =>
      target[axis] + x * this.#right[axis] + y * this.#up[axis] + depth * this.towards[axis];
    const depth =
      at(this.faces, sample) < 0 ? -along(2, 0) / this.towards[2] : at(this.depths, sample);
    return [along(0, depth), along(1, depth), along(2, depth)];
  }

  sees(point: Xyz): boolean {
    const { width, height } = this.#camera;
    const [x, y, depth] = this.project(point);
    if (x < 0 || y < 0 || x > width - 1 || y > height - 1) return true;
    return depth >= (this.depths[Math.round(y) * width + Math.round(x)] ?? -Infinity);
  }

  #draw(triangle: Triangle, face: number): void {
    const { width, height } = this.#camera;
    const [a, b, c] = triangle.map((corner) => this.project(corner)) as [Xyz, Xyz, Xyz];
    const area = (p: Xyz, q: Xyz, x: number, y: number): number =>
      (q[0] - p[0]) * (y - p[1]) - (q[1] - p[1]) * (x - p[0]);
    const whole = area(a, b, c[0], c[1]);
    if (whole >= 0) return;
    const first = (axis: 0 | 1): number =>
      Math.max(0, Math.ceil(Math.min(a[axis], b[axis], c[axis])));
    const [left, right] = [first(0), Math.min(width - 1, Math.max(a[0], b[0], c[0]))];
    const bottom = Math.min(height - 1, Math.max(a[1], b[1], c[1]));
    for (let y = first(1); y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const u = area(b, c, x, y) / whole;
        const v = area(c, a, x, y) / whole;
        if (u < 0 || v < 0 || u + v > 1 + 1e-9) continue;
        const depth = u * a[2] + v * b[2] + (1 - u - v) * c[2];
        if (depth <= at(this.depths, y * width + x)) continue;
        this.depths[y * width + x] = depth;
        this.faces[y * width + x] = face;
      }
    }
  }
}

/** Directions spread evenly over a cap of the sky round `centre`. */
function lamps(count: number, centre: Xyz, spread: number): Xyz[] {
  return range(count).map((index) => {
    const [radius, angle] = [spread * Math.sqrt((index + 0.5) / count), index * 2.39996];
    return unitVector([
      centre[0] + radius * Math.cos(angle),
      centre[1] + radius * Math.sin(angle),
      centre[2] * Math.sqrt(1 - radius ** 2),
    ]);
  });
}

const LAMPS = [...lamps(64, [0, 0, 1], 0.96), ...lamps(32, [-0.25, -0.6, 0.9], 0.3)];

/** The scene as a PNG. */
export function renderSolids(scene: readonly Painted[], camera: Camera): Buffer {
  const faces = scene.flatMap((paint) =>
    trianglesOf(paint.solid).map((triangle) => ({ triangle, paint, normal: normalOf(triangle) })),
  );
  const triangles = faces.map(({ triangle }) => triangle);
  const [width, height] = [camera.width * FINENESS, camera.height * FINENESS];
  const view = new DepthMap({ ...camera, width, height }, triangles);
  const faceAt = (sample: number): (typeof faces)[number] | undefined => {
    const face = at(view.faces, sample);
    return face < 0 ? undefined : faces[face];
  };

  const span = camera.span * 1.3;
  // Lifted off its face, so that a point does not shade itself.
  const lift = (2 * span) / SHADOW_SIZE;
  const points = new Float32Array(width * height * 3);
  for (let sample = 0; sample < width * height; sample++) {
    const normal = faceAt(sample)?.normal ?? [0, 0, 1];
    points.set(
      view.pointAt(sample).map((value, axis) => value + lift * at(normal, axis)),
      sample * 3,
    );
  }

  const [matt, gloss] = [new Float32Array(width * height), new Float32Array(width * height)];
  const full = LAMPS.reduce((total, lamp) => total + lamp[2], 0);
  for (const from of LAMPS) {
    const size = { width: SHADOW_SIZE, height: SHADOW_SIZE };
    const shadows = new DepthMap({ ...camera, ...size, from, span }, triangles);
    const [x, y, z] = view.towards;
    const halfway = unitVector([from[0] + x, from[1] + y, from[2] + z]);
    // The table comes first, as face -1.
    const normals: Xyz[] = [[0, 0, 1], ...faces.map(({ normal }) => normal)];
    const slants = normals.map((normal) => dot(normal, from) / full);
    const glints = normals.map((normal) => Math.max(0, dot(normal, halfway)) ** 30 / full);
    for (let sample = 0; sample < matt.length; sample++) {
      const face = (view.faces[sample] ?? 0) + 1;
      const slant = slants[face] ?? 0;
      const start = sample * 3;
      if (slant <= 0) continue;
      if (!shadows.sees([points[start] ?? 0, points[start + 1] ?? 0, points[start + 2] ?? 0]))
        continue;
      matt[sample] = (matt[sample] ?? 0) + slant;
      gloss[sample] = (gloss[sample] ?? 0) + (glints[face] ?? 0);
    }
  }

  const brightness = (sample: number, channel: number): number => {
    const paint = faceAt(sample)?.paint;
    if (!paint) return Math.min(1, 0.1 + 1.02 * at(matt, sample));
    const colour = (at(paint.colour, channel) / 255) ** GAMMA;
    const light = (paint.glows ? 0.7 : 0.1) + at(matt, sample);
    return Math.min(1, colour * light + 0.22 * at(gloss, sample));
  };
  const image = new PNG({ width: camera.width, height: camera.height });
  const offsets = range(FINENESS).flatMap((row) => range(FINENESS).map((x) => row * width + x));
  for (let pixel = 0; pixel < camera.width * camera.height; pixel++) {
    const corner = (Math.floor(pixel / camera.width) * width + (pixel % camera.width)) * FINENESS;
    const channels = range(3).map((channel) => {
      const total = offsets.reduce((sum, offset) => sum + brightness(corner + offset, channel), 0);
      return Math.round(255 * (total / offsets.length) ** (1 / GAMMA));
    });
    image.data.set([...channels, 255], pixel * 4);
  }
  return PNG.sync.write(image, { colorType: 2 });
}
