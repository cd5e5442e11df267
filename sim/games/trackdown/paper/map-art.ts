import { at, range } from '../../../../firmware/cartridge/lists.js';
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import {
  BLACK,
  type Shape,
  WHITE,
  boldCentred,
  circle,
  group,
  path,
  polyline,
  rect,
} from '../../../paper/drawing.js';
import type { Point } from '../../../paper/geometry.js';
import type { ArtTools } from '../../../paper/kit.js';
import type { TrackdownPaperWords } from '../words.js';
import type { Chart } from './chart.js';
import { MODE_COLOURS, pathLine } from './icons.js';
import type { Label } from './labels.js';
import { MAP } from './layout.js';

export const CONTINENT_COLOURS = [
  '#b4451f',
  '#2d7a3e',
  '#5a48b0',
  '#9a6400',
  '#b0286b',
  '#0d7285',
  '#7a4b28',
  '#3b5bb5',
  '#667012',
  '#8d3aa6',
  '#46586b',
  '#a82a2a',
];

/** They are handed in, because they weigh as much as a game's rules, and the page can begin without them. */
export type Coastlines = () => Point[][];

/** The sheet before anything is drawn on it. */
export function seaAndLand(onWorld: boolean, coastlines: Coastlines): Shape[] {
  return backdrop({ onWorld, outlines: [] }, { inkSaver: false }, coastlines);
}

function backdrop(
  { onWorld, outlines }: Pick<Chart, 'onWorld' | 'outlines'>,
  { inkSaver }: { readonly inkSaver: boolean },
  coastlines: Coastlines,
): Shape[] {
  const tints = outlines.map((ring, index) =>
    polyline(
      ring,
      inkSaver
        ? { stroke: '#999999', width: 0.4, dash: [2, 2] }
        : { fill: at(CONTINENT_COLOURS, index), opacity: 0.14 },
      true,
    ),
  );
  const land = inkSaver
    ? { stroke: '#aaaaaa', width: 0.35 }
    : { fill: '#f8f1de', stroke: '#9db9c6', width: 0.5 };
  const coasts = onWorld
    ? coastlines().map((ring) => ring.map(({ x, y }) => ({ x: x * MAP.width, y: y * MAP.height })))
    : inkSaver
      ? []
      : outlines;
  const grid = [
    ...range(12).map((step) => `M${(step + 0.5) * (MAP.width / 12)} 0v${MAP.height}`),
    ...range(6).map((step) => `M0 ${(step + 0.5) * (MAP.height / 6)}h${MAP.width}`),
  ];
  const sea = inkSaver
    ? []
    : [
        rect({ x: 0, y: 0, ...MAP }, { fill: '#dcecf3' }),
        path(grid.join(''), { stroke: '#c6dde8', width: 0.35 }),
      ];
  return [...sea, ...coasts.map((ring) => polyline(ring, land, true)), ...tints];
}

function labelArt(
  { kind, text, size, box, continent }: Label,
  { type, inkSaver }: ArtTools<TrackdownPaperWords>,
): Shape {
  const colour =
    kind === 'continent' ? (inkSaver ? '#555555' : at(CONTINENT_COLOURS, continent)) : BLACK;
  const plate =
    kind === 'edge'
      ? { fill: inkSaver ? WHITE : MODE_COLOURS.jet, stroke: BLACK, width: 0.3 }
      : { fill: WHITE, opacity: 0.8 };
  return group({ data: { label: kind } }, [
    ...(kind === 'continent' ? [] : [rect(box, plate, size * 0.3)]),
    type.line(
      text,
      { x: box.x + box.width / 2, y: box.y + box.height / 2 },
      boldCentred(size, colour),
    ),
  ]);
}

/** The map alone. */
export function mapArt(
  board: Board,
  plan: Chart,
  tools: ArtTools<TrackdownPaperWords>,
  coastlines: Coastlines,
): Shape {
  const { type, inkSaver } = tools;
  const { radius } = plan;
  const routes = plan.routes.map(({ path: { from, to, mode }, points }) =>
    group({ data: { from, to, mode } }, pathLine(mode, points, plan.radius * 0.3, inkSaver)),
  );
  const zones = board.zones.map(({ id, continent, number }) => {
    const spot = plan.spots.get(id) ?? { x: 0, y: 0 };
    const colour = at(
      CONTINENT_COLOURS,
      board.continents.findIndex((each) => each.id === continent),
    );
    return group({ data: { zone: id } }, [
      circle(
        spot,
        radius * 0.94,
        inkSaver
          ? { fill: WHITE, stroke: BLACK, width: radius * 0.1 }
          : { fill: colour, stroke: WHITE, width: radius * 0.13 },
      ),
      type.line(String(number), spot, boldCentred(radius * 1.2, inkSaver ? BLACK : WHITE)),
    ]);
  });
  const labels = plan.labels.map((label) => labelArt(label, tools));
  return group({ clip: { x: 0, y: 0, ...MAP } }, [
    ...backdrop(plan, tools, coastlines),
    ...routes,
    ...zones,
    ...labels,
  ]);
}
