import { at } from '../../../firmware/cartridge/lists.js';
import { SPY } from '../agents.js';
import { WHITE, circle, group, lineIcon } from '../drawing.js';
import { apart, between } from '../geometry.js';
import type { Printer } from '../kit.js';
import { type PosedPanel, folded } from './folding.js';
import { hazardBars, liveryFor } from './livery.js';
import { type Hinge, type Panel, corners, rectangle } from './net.js';

const [WIDTH, DEPTH, LIP] = [56, 98, 21];

// A side, as x from the front and y up from the table. The mobile stands on the edges of the two sides,
// where card is strong, in a slot that takes 14 mm, and leans on them to above its middle.
const [HEEL, TOP] = [
  { x: 22, y: 12 },
  { x: 53, y: 89 },
];
const REST = { from: TOP, to: between(TOP, HEEL, 0.55) };
const PROFILE = [
  ...corners([0, 0], [DEPTH, 0], [TOP.x + 7, TOP.y]),
  REST.from,
  REST.to,
  HEEL,
  ...corners([7, HEEL.y], [7, LIP], [0, LIP]),
];

export interface StandPieces {
  readonly body: Panel;
  /** It joins the two sides at the top. */
  readonly rest: Panel;
}

export function standPieces({ inkSaver }: Printer): StandPieces {
  const { dark, onDark, bright, onBright } = liveryFor(inkSaver);
  const side = (isMirrored: boolean): Hinge => {
    const along = (x: number): number => (isMirrored ? DEPTH - x : x);
    const points = PROFILE.map(({ x, y }) => ({ x: along(x), y }));
    const emblem = [
      ...[16, 18.5].map((radius) => circle({ x: 0, y: 0 }, radius, { stroke: onDark, width: 0.5 })),
      lineIcon(SPY, { x: 0, y: -0.5 }, 20, onDark),
    ];
    return {
      fold: 90,
      panel: {
        outline: isMirrored ? [at(points, 1), at(points, 0), ...points.slice(2).reverse()] : points,
        fill: dark,
        art: [
          group({ x: along(57), y: 36, turn: 180 }, emblem),
          hazardBars({ x: along(57) - 27, y: 4 }, 9, 7, onDark),
        ],
      },
    };
  };
  const restLength = apart(REST.from, REST.to);
  return {
    // The floor, from below, with the front at the top.
    body: {
      outline: rectangle(WIDTH, DEPTH),
      fill: WHITE,
      edges: {
        0: {
          fold: 90,
          panel: {
            outline: rectangle(WIDTH, LIP),
            fill: bright,
            art: [hazardBars({ x: WIDTH / 2 - 21.5, y: 6 }, 7, 9, onBright)],
            edges: { 1: 'tab', 3: 'tab' },
          },
        },
        1: side(true),
        3: side(false),
      },
    },
    rest: {
      outline: rectangle(WIDTH, restLength),
      fill: bright,
      art: [lineIcon(SPY, { x: WIDTH / 2, y: restLength / 2 }, 28, onBright)],
      edges: { 1: 'tab', 3: 'tab' },
    },
  };
}

/** The stand put together, with its front at y = 0. */
export function wholeStand({ body, rest }: StandPieces): PosedPanel[] {
  const { from, to } = REST;
  const length = apart(from, to);
  return [
    ...folded(rest, {
      origin: [0, -from.x, -from.y],
      across: [1, 0, 0],
      down: [0, (from.x - to.x) / length, (from.y - to.y) / length],
    }),
    ...folded(body, { origin: [0, 0, 0], across: [1, 0, 0], down: [0, -1, 0] }),
  ];
}
