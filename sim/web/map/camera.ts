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

/** The map's own buttons lie along its foot, so the art can be pulled clear of them. */
const FOOT_PX = 50;

/** The middle of the window along one axis, with the art's edges kept at or beyond the window's. */
function within(middle: number, from: number, length: number, half: number, slack: number): number {
  const leeway = Math.max(0, length / 2 - half);
  return clamp(middle, from + length / 2 - leeway, from + length / 2 + leeway + slack);
}

export function frameFor({ shot, centre, scale: chosen }: Pose, art: Box, window: Size): Framing {
  const clear = { width: window.width, height: window.height - FOOT_PX };
  const wanted = chosen ?? (shot ? clamp(fitting(shot.box, clear), shot.least, shot.most) : 0);
  const scale = Math.max(fitting(art, clear), wanted);
  const half = { x: window.width / scale / 2, y: window.height / scale / 2 };
  const { box = art, focus } = shot ?? {};
  const aim = (axis: 'x' | 'y', length: number): number => {
    const [middle, leeway] = [box[axis] + length / 2, 0.6 * half[axis]];
    if (centre) return centre[axis];
    const fits = length <= 2 * half[axis];
    return focus && !fits ? clamp(middle, focus[axis] - leeway, focus[axis] + leeway) : middle;
  };
  return {
    scale,
    centre: {
      x: within(aim('x', box.width), art.x, art.width, half.x, 0),
      y: within(
        aim('y', box.height) + (centre ? 0 : FOOT_PX / 2 / scale),
        art.y,
        art.height,
        half.y,
        FOOT_PX / scale,
      ),
    },
  };
}

export function boxRound(points: readonly Point[], margin: number): Box {
  const { x, y, width, height } = extentOf(points);
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}
