import { range } from '../../../../firmware/cartridge/lists.js';
import type { Hunter } from '../../../../firmware/games/specter-ops/cast.js';
import { Grid, type Square } from '../../../../firmware/games/specter-ops/grid.js';
import type { SiteMap } from '../../../../firmware/games/specter-ops/maps.js';
import {
  BLACK,
  NAVY,
  type Paint,
  type Shape,
  WHITE,
  boldCentred,
  circle,
  group,
  horizontal,
  path,
  rect,
  vertical,
} from '../../../paper/drawing.js';
import type { Box, Point } from '../../../paper/geometry.js';
import type { Page, ArtTools, WordlessTools } from '../../../paper/kit.js';
import type { SpecterPaperWords } from '../words.js';

export const CELL = 15;
export const HUNTER_COLOURS: Readonly<Record<Hunter, string>> = {
  hawk: '#b4451f',
  echo: '#5a48b0',
  bolt: '#9a6400',
  keeper: '#2d7a3e',
};
export const SIDE_COLOURS = { objective: '#1b66d1', agent: '#cf2238', vehicle: '#46586b' } as const;

/** On a screen, green means that a square is in reach. */
export const SCREEN_EXIT = '#d9b8ff';

export function boxOf(grid: Grid, square: Square): Box {
  return { x: grid.column(square) * CELL, y: grid.row(square) * CELL, width: CELL, height: CELL };
}

export function centreOf(grid: Grid, square: Square): Point {
  return { x: (grid.column(square) + 0.5) * CELL, y: (grid.row(square) + 0.5) * CELL };
}

function structure(
  grid: Grid,
  square: Square,
  { type, inkSaver }: ArtTools<SpecterPaperWords>,
  isPrinted: boolean,
): Shape[] {
  const [box, { x, y }, cell] = [boxOf(grid, square), centreOf(grid, square), grid.cell(square)];
  // The phone says where an objective goes by its square's name.
  const isNamed = isPrinted && cell !== 'C';
  const centre = { x, y: isNamed ? y + 2 : y };
  const name = boldCentred(3.6, inkSaver ? BLACK : WHITE);
  const roof = { x: box.x + 1.5, y: box.y + 1.5, width: CELL - 3, height: CELL - 3 };
  const walls = inkSaver
    ? [rect(roof, { fill: '#e5e5e5', stroke: BLACK, width: 0.3 })]
    : [rect(box, { fill: NAVY }), rect(roof, { fill: '#33456a' }, 1)];
  if (cell === '#') return walls;
  const sign =
    cell === 'C'
      ? rect(
          { x: centre.x - 4, y: centre.y - 4, width: 8, height: 8 },
          { fill: inkSaver ? WHITE : '#ffc914' },
          1,
        )
      : circle(centre, isNamed ? 3.1 : 3.8, { fill: inkSaver ? WHITE : '#a9c7f5' });
  return [
    ...walls,
    sign,
    type.line(cell === 'C' ? '+' : cell, centre, boldCentred(isNamed ? 5 : 6)),
    ...(isNamed ? [type.line(grid.name(square), { x, y: y - 3.3 }, name)] : []),
  ];
}

function floor(
  grid: Grid,
  square: Square,
  { type, inkSaver, words }: ArtTools<SpecterPaperWords>,
  withCodes: boolean,
): Shape[] {
  const [box, { x, y }, name, code] = [
    boxOf(grid, square),
    centreOf(grid, square),
    grid.name(square),
    grid.code(square),
  ];
  const isExit = grid.map.exits.includes(name);
  const exit = withCodes ? '#a8e6bb' : SCREEN_EXIT;
  const [road, ground] = inkSaver ? ['#f1f1f1', WHITE] : ['#d3d9e2', '#f8f1de'];
  const fill = isExit && !inkSaver ? exit : grid.isRoad(square) ? road : ground;
  const frame = { x: box.x + 0.3, y: box.y + 0.3, width: CELL - 0.6, height: CELL - 0.6 };
  const label = isExit ? `${name} ${words.exit}` : name;
  const halves = withCodes ? [code.slice(0, code.length / 2), code.slice(code.length / 2)] : [];
  return [
    rect(box, { fill, stroke: inkSaver ? '#c4c4c4' : '#8793a5', width: 0.2 }),
    ...(isExit && inkSaver ? [rect(frame, { stroke: BLACK, width: 0.6 })] : []),
    type.line(
      label,
      { x, y: y - (withCodes ? 4 : 5.2) },
      {
        size: withCodes ? 3.8 : 4.2,
        bold: withCodes,
        anchor: 'middle',
        colour: withCodes ? BLACK : '#5b6678',
      },
      CELL - 1.5,
    ),
    ...halves.map((half, row) =>
      type.line(half, { x, y: y + 0.6 + row * 3.8 }, { size: 3.9, anchor: 'middle' }),
    ),
  ];
}

export function squareArt(
  grid: Grid,
  square: Square,
  tools: ArtTools<SpecterPaperWords>,
  withCodes: boolean,
): Shape[] {
  return grid.isOpen(square)
    ? floor(grid, square, tools, withCodes)
    : structure(grid, square, tools, withCodes);
}

const sectionBorder = (inkSaver: boolean): Paint => ({
  stroke: inkSaver ? BLACK : SIDE_COLOURS.objective,
  width: 0.6,
  dash: [2, 2],
});

/** For a key: which quarter of the map each section is. */
export function sectionsSign(side: number, { type, inkSaver }: WordlessTools): Shape[] {
  const half = side / 2;
  return [
    rect({ x: 0, y: 0, width: side, height: side }, { fill: WHITE, stroke: '#909090', width: 0.2 }),
    path(`M${half} 0v${side}M0 ${half}h${side}`, sectionBorder(inkSaver)),
    ...range(4).map((index) =>
      type.line(
        `${index + 1}`,
        { x: ((index % 2) + 0.5) * half, y: (Math.floor(index / 2) + 0.5) * half },
        boldCentred(side * 0.33),
      ),
    ),
  ];
}

/** A screen leaves the codes off, and keeps the room under each name for pieces. */
export function mapArt(
  map: SiteMap,
  tools: ArtTools<SpecterPaperWords>,
  withCodes: boolean = true,
): Page {
  const grid = Grid.of(map);
  const [width, height] = [grid.width * CELL, grid.height * CELL];
  const squares = grid.squares.map((square) =>
    group({ data: { square: grid.name(square) } }, squareArt(grid, square, tools, withCodes)),
  );
  const border = sectionBorder(tools.inkSaver);
  const [across, down] = [Math.ceil(grid.width / 2) * CELL, Math.ceil(grid.height / 2) * CELL];
  const sections = [
    vertical(across, [0.5, height - 0.5], border),
    horizontal(down, [0.5, width - 0.5], border),
  ];
  return { width, height, shapes: [...squares, ...sections] };
}
