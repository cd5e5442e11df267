import { at, range } from '../../../firmware/cartridge/lists.js';
import { SPY } from '../agents.js';
import {
  BLACK,
  type Shape,
  WHITE,
  boldCentred,
  circle,
  group,
  lineIcon,
  path,
  polyline,
  rect,
  ring,
  BUTTON_COLOURS,
} from '../drawing.js';
import { type Point, apart } from '../geometry.js';
import type { Printer } from '../kit.js';
import { type PanelPose, type PosedPanel, folded, poseWithin } from './folding.js';
import { type Livery, hazardBars, liveryFor } from './livery.js';
import { type Hinge, type Panel, corners, edgeOf, rectangle } from './net.js';

/** Deep enough for a panel button and the wires soldered to it. */
export const CARD_HANDSET = { length: 156, depth: 28 } as const;
const { length: LENGTH, depth: DEPTH } = CARD_HANDSET;

/** It narrows to its foot, so only that end goes into the dock. */
const OUTLINE = corners(
  [-22, 0],
  [22, 0],
  [34, 14],
  [26, LENGTH - 11],
  [16, LENGTH],
  [-16, LENGTH],
  [-26, LENGTH - 11],
  [-34, 14],
);
const [TOP, RIGHT, FOOT, LEFT] = [0, 2, 4, 6];

const BUTTONS = corners([-13, 101], [13, 101], [0, 137]);
const LIGHT: Point = { x: -11, y: 61 };
const EARPIECE: Point = { x: 0, y: 25 };
const ANTENNA = { side: 10, length: 62, x: 10, y: 9 };
const ANTENNA_RISE = (ANTENNA.side * Math.sqrt(3)) / 2;

/** Drawn as strokes, like the raised letters of the 3D-printed phone. */
const ENTER =
  'M-12.4 0h-4v6.4h4m-4-3.2h3.2M-9.4 6.4v-6.4l4.4 6.4v-6.4M-2.4 0h5m-2.5 0v6.4M9 0h-4v6.4h4m-4-3.2h3.2M12 6.4v-6.4h2.4a1.8 1.8 0 0 1 0 3.6h-2.4m2.2 0l2.2 2.8';

function octagon({ x, y }: Point, radius: number): Point[] {
  return range(8).map((step) => ({
    x: x + radius * Math.cos(((step + 0.5) * Math.PI) / 4),
    y: y + radius * Math.sin(((step + 0.5) * Math.PI) / 4),
  }));
}

function faceArt({ onDark: ink, bright, onBright }: Livery): Shape[] {
  const line = { stroke: ink, width: 0.9 };
  const grille = [-8, -4, 0, 4, 8].map((y) => {
    const half = Math.sqrt(11 ** 2 - y ** 2);
    return `M${-half} ${EARPIECE.y + y}h${2 * half}`;
  });
  return [
    polyline(octagon(EARPIECE, 21), { fill: bright, ...line }, true),
    polyline(octagon(EARPIECE, 16.5), { stroke: onBright, width: 0.5 }, true),
    path(grille.join(''), { stroke: onBright, width: 1.6 }),
    ...[-1, 1].map((side) =>
      path(
        range(5)
          .map((bar) => `M${side * 24} ${23 + bar * 4.5}l${side * 4.5} -3`)
          .join(''),
        {
          ...line,
          width: 1.4,
        },
      ),
    ),
    // A radar, whose blip is the light.
    path('M-22 49h44l4 4v20l-4 4h-44l-4-4v-20Z', line),
    path(
      `${ring(0, 63, 5)}${ring(0, 63, 11.4)}M-26 63h52M0 49v28M-12.8 49a19 19 0 0 0 0 28M12.8 49a19 19 0 0 1 0 28`,
      { ...line, width: 0.45 },
    ),
    path('M0 63l12.8-14a19 19 0 0 1 5 7.4Z', { fill: ink }),
    circle(LIGHT, 3.6, { fill: ink }),
    path('M4 81h18l3 3v25l-3 3h-18l-2.5-2.5v-26Z', line),
    path('M-4 81h-18l-3 3v25l3 3h18l2.5-2.5v-26Z', line),
    path(`M-16 84.2l6 6m0-6l-6 6${ring(13, 87.2, 3.2)}`, { ...line, width: 1.6 }),
    path('M-20.5 115.5h41l3 3v13l-13 16.5h-21l-13-16.5v-13Z', line),
    group({ y: 119.5 }, [path(ENTER, { ...line, width: 1.3 })]),
    path('M-7 151.8h14', { ...line, width: 1.2 }),
  ];
}

function wall(edge: number, { dark, onDark }: Livery): Hinge {
  const width = apart(...edgeOf(OUTLINE, edge));
  const isSide = edge === RIGHT || edge === LEFT;
  // Each side's own x runs the other way, and the grip is at the foot of both.
  const fromFoot = (x: number): number => (edge === RIGHT ? x : width - x);
  const grips = range(10).map((rib) => `M${fromFoot(10 + rib * 6)} 7v${DEPTH - 14}`);
  const { side, x, y } = ANTENNA;
  const holes = {
    [TOP]: [`M${x} ${y}h${side}l${-side / 2} ${ANTENNA_RISE}Z`],
    [FOOT]: [ring(width / 2, DEPTH - 12, 4.5)],
  }[edge];
  return {
    fold: 90,
    panel: {
      outline: rectangle(width, DEPTH),
      fill: dark,
      art: isSide
        ? [
            path(grips.join(''), { stroke: onDark, width: 1 }),
            hazardBars({ x: fromFoot(104) - 18, y: 10 }, 6, 8, onDark),
          ]
        : [],
      holes,
      // A corner's tabs are on its short wall, and every wall has one for the back.
      edges: edge % 2 ? { 1: 'tab', 2: 'tab', 3: 'tab' } : { 2: 'tab' },
    },
  };
}

function antenna({ dark, onDark, bright }: Livery): Panel {
  const { side, length } = ANTENNA;
  const strip = (next: Hinge | 'tab'): Panel => ({
    outline: rectangle(length, side),
    fill: dark,
    art: [
      rect({ x: length - 8, y: 0, width: 8, height: side }, { fill: bright }),
      path(
        range(5)
          .map((coil) => `M${5 + coil * 3} .5v${side - 1}`)
          .join(''),
        { stroke: onDark, width: 1 },
      ),
    ],
    edges: { 2: next, 3: 'tab' },
  });
  const hung = (panel: Panel): Hinge => ({ panel, fold: 120 });
  return strip(hung(strip(hung(strip('tab')))));
}

export interface HandsetPieces {
  readonly front: Panel;
  readonly back: Panel;
  readonly antenna: Panel;
}

export function handsetPieces({ type, inkSaver, paperWords }: Printer): HandsetPieces {
  const livery = liveryFor(inkSaver);
  const { dark, onDark } = livery;
  const stamp = boldCentred(7, onDark);
  return {
    front: {
      outline: OUTLINE,
      fill: dark,
      art: faceArt(livery),
      holes: [
        ...BUTTONS.map(({ x, y }) => ring(x, y, 6)),
        ring(LIGHT.x, LIGHT.y, 2.5),
        ring(EARPIECE.x, EARPIECE.y, 3),
      ],
      fittings: [...BUTTONS, LIGHT].map((spot, index) =>
        circle(spot, spot === LIGHT ? 2.5 : 6.5, {
          fill: inkSaver ? WHITE : at([...Object.values(BUTTON_COLOURS), '#ff3b30'], index),
          stroke: BLACK,
          width: spot === LIGHT ? 0.3 : 1.6,
        }),
      ),
      edges: Object.fromEntries(OUTLINE.map((_, edge) => [edge, wall(edge, livery)])),
    },
    back: {
      outline: OUTLINE,
      fill: dark,
      art: [
        ...[21, 24].map((radius) =>
          circle({ x: 0, y: 42 }, radius, { stroke: onDark, width: 0.5 }),
        ),
        lineIcon(SPY, { x: 0, y: 41 }, 26, onDark),
        hazardBars({ x: -18.3, y: 128 }, 6, 8, onDark),
      ],
      notes: [type.line(paperWords.foldUps.stamp, { x: 0, y: 82 }, stamp, 48)],
    },
    antenna: antenna(livery),
  };
}

/** The handset put together, with its face at this pose. */
export function wholeHandset(
  { front, back, antenna }: HandsetPieces,
  face: PanelPose,
): PosedPanel[] {
  const { side, x, y } = ANTENNA;
  const right = edgeOf(OUTLINE, TOP)[1].x;
  return [
    ...folded(
      antenna,
      poseWithin(face, { origin: [right - x - side, 0, y], across: [0, -1, 0], down: [1, 0, 0] }),
    ),
    ...folded(
      back,
      poseWithin(face, { origin: [0, 0, DEPTH], across: [-1, 0, 0], down: [0, 1, 0] }),
    ),
    ...folded(front, face),
  ];
}
