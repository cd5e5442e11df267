import { type Box, type Point, type Size, clamp, extentOf } from '../../paper/geometry.js';

/** What to keep in view. Scales are in pixels for each unit of the art. */
export interface Shot {
  readonly box: Box;
  /** It stays in view even if the box cannot. */
  readonly focus: Point;
  readonly least: number;
  readonly most: number;
}

/** Where the camera is, and why. */
export interface Pose {
  readonly shot?: Shot;
  /** Set by a finger, until the next shot. */
  readonly centre?: Point;
  /** Set by a finger, for good. */
  readonly scale?: number;
}

export interface Framing {
  readonly centre: Point;
  readonly scale: number;
}

const fitting = (box: Size, window: Size): number =>
  Math.min(window.width / box.width, window.height / box.height);

/** Room round the art, since a piece at its edge is never drawn smaller than a finger can tell. */
const EDGE_PX = 8;

/** The middle of the window along one axis, with the art's edges kept at or beyond the window's. */
function within(middle: number, from: number, length: number, half: number): number {
  const leeway = Math.max(0, length / 2 - half);
  return clamp(middle, from + length / 2 - leeway, from + length / 2 + leeway);
}

export function frameFor({ shot, centre, scale: chosen }: Pose, art: Box, window: Size): Framing {
  const clear = { width: window.width - 2 * EDGE_PX, height: window.height - 2 * EDGE_PX };
  const wanted = chosen ?? (shot ? clamp(fitting(shot.box, window), shot.least, shot.most) : 0);
  const scale = Math.max(fitting(art, clear), wanted);
  const { box = art, focus } = shot ?? {};
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
    const [middle, half] = [box[axis] + box[side] / 2, clear[side] / scale / 2];
    const aim =
      focus && box[side] > window[side] / scale + 1e-6
        ? clamp(middle, focus[axis] - 0.6 * half, focus[axis] + 0.6 * half)
        : middle;
    return within(centre?.[axis] ?? aim, art[axis], art[side], half);
  };
  return { scale, centre: { x: along('x', 'width'), y: along('y', 'height') } };
}

export function boxRound(points: readonly Point[], margin: number): Box {
  const { x, y, width, height } = extentOf(points);
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}
