import { BLACK, type Shape, WHITE, circle, rect, ring } from '../../../paper/drawing.js';
import type { Point } from '../../../paper/geometry.js';

export const ICONS = {
  attack: `${ring(12, 12, 8)}${ring(12, 12, 3)}M12 1v6M12 17v6M1 12h6M17 12h6`,
  'mass-attack': 'M2 2l7 7M9 4v5h-5M22 2l-7 7M15 4v5h5M2 22l7-7M9 20v-5h-5M22 22l-7-7M15 20v-5h5',
  'break-through': 'M14 1l-9 13h6l-2 9 10-14h-6ZM2 5l3 2M22 19l-3-2M21 3l-2.5 2.5M3 21l2.5-2.5',
  lab: 'M8.5 2h7M10 2v7l-6.5 11q-.8 2 1.3 2h14.4q2.1 0 1.3-2l-6.5-11v-7M6.5 15h11',
} as const;

export const SQUARE_COLOURS = {
  attack: '#c2560c',
  'mass-attack': '#b3152b',
  'break-through': '#17804a',
} as const;

/** The pips of each face, as places in a three-by-three grid. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

export function dieFace(number: number, { x, y }: Point, size: number): Shape[] {
  const offset = (place: number): number => (place - 1) * size * 0.27;
  return [
    rect(
      { x: x - size / 2, y: y - size / 2, width: size, height: size },
      { fill: WHITE, stroke: BLACK, width: size / 24 },
      size / 6,
    ),
    ...[...(PIPS[number - 1] ?? '')].map(Number).map((pip) =>
      circle({ x: x + offset(pip % 3), y: y + offset(Math.floor(pip / 3)) }, size / 11, {
        fill: BLACK,
      }),
    ),
  ];
}
