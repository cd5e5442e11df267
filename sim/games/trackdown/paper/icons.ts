import {
  type Action,
  type Card,
  type Mode,
  isMode,
} from '../../../../firmware/games/trackdown/terms.js';
import { BLACK, type Shape, WHITE, lineIcon, polyline, ring } from '../../../paper/drawing.js';
import type { Point } from '../../../paper/geometry.js';

const PLANE =
  'M12 2q1.4 0 1.4 3v4l8 5v2l-8-2.4v5l2.4 2v1.4l-3.8-1-3.8 1v-1.4l2.4-2v-5l-8 2.4v-2l8-5v-4q0-3 1.4-3Z';

export const ICONS: Readonly<Record<Action, string>> = {
  skip: 'M4 6l7 6-7 6ZM12 6l7 6-7 6ZM21 6v12',
  car: `M4 16h-2.5v-3.5l4-1 3-4h7l3.5 4 3.5 1v3.5h-2.5M9 16h6M5.5 11.5h13.5M12 7.5v4${ring(6.5, 16, 2.3)}${ring(17.5, 16, 2.3)}`,
  motorcycle: `${ring(5, 16, 3.5)}${ring(19, 16, 3.5)}M5 16l4-5h7l-4 5ZM19 16l-4-9h-2.5M5 9.5h5`,
  helicopter:
    'M5 5h17M13.5 5v3M2 8v5M2 10.5h7q1-2.5 5-2.5 7 0 7 5 0 3-4 3h-4q-3 0-4-5.5M15 8v4.5h6M10 19.5h11M13 16v3.5M18 16v3.5',
  jet: PLANE,
  jump: `${ring(12, 15, 7)}M5 15h14M12 8q-6 7 0 14q6-7 0-14M2 10q4-9 12-8 5 1 8 6M22 4v4h-4`,
  search: `${ring(10, 10, 7)}M15.2 15.2l6.8 6.8M6.2 9.5a4 4 0 0 1 3.5-3.4`,
  capture: `${ring(6, 16, 4.5)}${ring(18, 16, 4.5)}M4.5 11.5v-3h3v3M16.5 11.5v-3h3v3M6 8.5q0-5 6-5t6 5`,
  point: `${ring(12, 12, 10)}M17 7l-3 7-7 3 3-7ZM10 10l4 4M12 2v2M12 20v2M2 12h2M20 12h2`,
  'another-turn': 'M20.5 12a8.5 8.5 0 1 1-3-6.5M18 1.5v4.5h-4.5M12 8.5v7M8.5 12h7',
  'close-roads':
    'M2 7h20v7h-20ZM4 14l5-7M10 14l5-7M16 14l5-7M6 14v7M18 14v7M4 21h4M16 21h4M6 7v-3M18 7v-3',
  'close-airports': `${PLANE}M2.5 21.5l19-19`,
  open: `M4 11h13v11h-13ZM13 11v-4.5a4.2 4.2 0 0 1 8.4 0v1.5${ring(10.5, 15.3, 1.3)}M10.5 16.6v2.4`,
  trap: `M4 22v-9a8 8 0 0 1 16 0v9M2 22h20M8 22v-15.9M12 22v-17M16 22v-15.9M4 14h16${ring(12, 3.2, 1.7)}`,
  bug: `M12 8q5 0 5 6.5t-5 7q-5-.5-5-7t5-6.5v13.5M9 9a3.2 3.2 0 1 1 6 0M10 5.3l-2-3M14 5.3l2-3M7.3 12l-4-2M7 15.5h-4.5M8 19l-4 2.5M16.7 12l4-2M17 15.5h4.5M16 19l4 2.5`,
};

export function icon(name: Action, centre: Point, size: number, colour: string): Shape {
  return lineIcon(ICONS[name], centre, size, colour);
}

export const MODE_COLOURS: Readonly<Record<Mode, string>> = {
  car: '#d7263d',
  motorcycle: '#168a45',
  helicopter: '#1b66d1',
  jet: '#ffc914',
};
export const CARD_COLOURS: Readonly<Record<Card, string>> = {
  search: '#b3152b',
  point: '#c2560c',
  bug: '#5f7a12',
  jump: '#1560bd',
  'another-turn': '#0c7b83',
  'close-roads': '#6d4a2b',
  'close-airports': '#4a4f9e',
  open: '#17804a',
  trap: '#7b2d8e',
};

/** Solid, dashed, dotted and double: each mode has a pattern as well as a colour. */
export function pathLine(
  mode: Mode,
  points: readonly Point[],
  weight: number,
  inkSaver: boolean,
): Shape[] {
  const stroke = inkSaver ? BLACK : MODE_COLOURS[mode];
  if (mode === 'jet') {
    return [
      polyline(points, { stroke: BLACK, width: weight * 1.3 }),
      polyline(points, { stroke: inkSaver ? WHITE : stroke, width: weight * 0.9 }),
    ];
  }
  const dashes = {
    car: undefined,
    motorcycle: [weight * 1.15, weight * 1.6],
    helicopter: [0.01, weight * 1.55],
  } as const;
  return [
    polyline(points, {
      stroke,
      width: weight * (mode === 'helicopter' ? 1.1 : 0.85),
      dash: dashes[mode],
    }),
  ];
}

/** For a key: a level stretch of the path that an action takes, if it takes one. */
export function pathSample(
  action: Action,
  from: Point,
  length: number,
  weight: number,
  inkSaver: boolean,
): Shape[] {
  return isMode(action)
    ? pathLine(action, [from, { ...from, x: from.x + length }], weight, inkSaver)
    : [];
}
