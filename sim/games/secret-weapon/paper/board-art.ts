import { range } from '../../../../firmware/cartridge/lists.js';
import { AGENTS, type Agent } from '../../../../firmware/cartridge/seating/agents.js';
import {
  type Board,
  TRACK,
  attackSquareOf,
  cornerOf,
  kindOf,
  ownerOf,
} from '../../../../firmware/games/secret-weapon/board.js';
import { AGENT_COLOURS, SPY, inkOn } from '../../../paper/agents.js';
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
} from '../../../paper/drawing.js';
import { type Box, type Point, apart, between } from '../../../paper/geometry.js';
import type { Page, ArtTools } from '../../../paper/kit.js';
import type { WeaponPaperWords } from '../words.js';
import { PLAN_BLUE, TILE } from './blueprint.js';
import { ICONS, SQUARE_COLOURS, dieFace } from './icons.js';
import { EDGE, cellOf } from './layout.js';

const SIZE = { width: 500, height: 350 };
const CELL = { width: (SIZE.width - 4) / EDGE, height: (SIZE.height - 4) / EDGE };
const LAB = { width: 174, height: 116 };
const LOOP = { top: 23.5, bottom: 106 };
const PITCH = TILE + 1.5;
const VAULT_RADIUS = 32;
export const VAULT: Point = { x: SIZE.width / 2, y: SIZE.height / 2 };

export function squareBox(square: number): Box {
  const { x, y } = cellOf(square);
  return { x: 2 + x * CELL.width, y: 2 + y * CELL.height, ...CELL };
}

export function squareCentre(square: number): Point {
  const { x, y, width, height } = squareBox(square);
  return { x: x + width / 2, y: y + height / 2 };
}

function labCorner(agent: Agent): Point {
  const { x, y } = cellOf(cornerOf(agent));
  return { x: x ? SIZE.width - 52 - LAB.width : 52, y: y ? SIZE.height - 38 - LAB.height : 38 };
}

/** Where the card lies that this spot of the loop points at. The loop runs along the top and back underneath. */
export function shelfOf(agent: Agent, spot: number): Point {
  const { x, y } = labCorner(agent);
  const [column, row] = spot < 5 ? [spot, 0] : [9 - spot, 1];
  return { x: x + 7 + column * PITCH, y: y + 34 + row * PITCH };
}

/** The middle of a spot on a lab's loop, counted from 0. */
export function loopSpot(agent: Agent, spot: number): Point {
  return {
    x: shelfOf(agent, spot).x + TILE / 2,
    y: labCorner(agent).y + (spot < 5 ? LOOP.top : LOOP.bottom),
  };
}

/** The middle of a lane's spot, by the steps that are left. */
export function laneSpot(board: Board, attackSquare: number, toGo: number): Point {
  const start = squareCentre(attackSquare);
  const length = apart(VAULT, start);
  const edge = Math.abs(start.x - VAULT.x) < 1 ? CELL.height / 2 : CELL.width / 2;
  const pitch = (length - edge - VAULT_RADIUS) / (board.lane - 1);
  return between(VAULT, start, (VAULT_RADIUS + (toGo - 0.5) * pitch) / length);
}

function arrowHead(tip: Point, turn: number, size: number, fill: string): Shape {
  return group({ ...tip, turn, scale: size }, [path('M0 0l-1.2-.8v1.6Z', { fill })]);
}

/** An agent's letter, on a disc of their colour. */
function initial(
  agent: Agent,
  centre: Point,
  radius: number,
  tools: ArtTools<WeaponPaperWords>,
): Shape[] {
  const { type, words, inkSaver } = tools;
  return [
    circle(centre, radius, {
      fill: inkSaver ? WHITE : AGENT_COLOURS[agent],
      stroke: BLACK,
      width: 0.3,
    }),
    type.line(
      words.agents[agent].charAt(0),
      centre,
      boldCentred(radius * 1.45, inkOn(agent, inkSaver)),
    ),
  ];
}

function trackSquare(board: Board, square: number, tools: ArtTools<WeaponPaperWords>): Shape[] {
  const { type, words, inkSaver } = tools;
  const { squares } = words;
  const [box, centre, kind] = [squareBox(square), squareCentre(square), kindOf(board, square)];
  const isCode = typeof kind === 'number';
  const owner = ownerOf(square);
  const [fill, ink] =
    isCode || inkSaver
      ? [WHITE, BLACK]
      : kind === 'lab'
        ? [AGENT_COLOURS[owner], inkOn(owner, false)]
        : [SQUARE_COLOURS[kind], WHITE];
  const picture = { x: centre.x + 6, y: centre.y - 4.5 };
  const name = isCode
    ? `${squares.code} ${kind}`
    : kind === 'lab'
      ? words.agents[owner]
      : squares[kind];
  const style = { bold: true, colour: ink };
  return [
    rect(box, { fill, stroke: BLACK, width: 0.6 }),
    type.line(`${square}`, { x: box.x + 3, y: box.y + 7 }, { ...style, size: 9 }),
    // In a Mass Attack each piece has an Attack square of its own.
    ...(kind === 'attack' ? initial(owner, { x: box.x + 7.5, y: box.y + 17 }, 4, tools) : []),
    ...(isCode ? dieFace(kind, picture, 15) : [lineIcon(ICONS[kind], picture, 17, ink)]),
    type.line(
      name,
      { x: centre.x, y: centre.y + 10 },
      { ...style, size: 6.6, anchor: 'middle' },
      box.width - 4,
    ),
  ];
}

function lab(
  board: Board,
  agent: Agent,
  { type, words, inkSaver }: ArtTools<WeaponPaperWords>,
): Shape[] {
  const corner = labCorner(agent);
  const { x, y } = corner;
  const [top, bottom] = [y + LOOP.top, y + LOOP.bottom];
  const ink = inkOn(agent, inkSaver);
  const spots = board.loop.flatMap((section, spot) => {
    const shelf = shelfOf(agent, spot);
    const middle = { x: shelf.x + TILE / 2, y: shelf.y + TILE / 2 };
    const centre = loopSpot(agent, spot);
    const disc = circle(centre, 5.6, { fill: WHITE, stroke: BLACK, width: 0.6 });
    if (section === null) return [disc, lineIcon(SPY, middle, 22, BLACK)];
    return [
      arrowHead(
        { ...centre, y: centre.y + (spot < 5 ? 9.6 : -9.6) },
        spot < 5 ? 90 : -90,
        4,
        BLACK,
      ),
      disc,
      rect(
        { ...shelf, width: TILE, height: TILE },
        { stroke: '#7b8594', width: 0.4, dash: [1, 1.4] },
      ),
      type.line(`${section}`, middle, { size: 13, anchor: 'middle', colour: '#7b8594' }),
    ];
  });
  const frame = { ...corner, ...LAB };
  return [
    rect(frame, { fill: inkSaver ? WHITE : '#f3f6fb' }, 4),
    rect(
      { ...frame, height: 14 },
      { fill: inkSaver ? WHITE : AGENT_COLOURS[agent], stroke: BLACK, width: 0.4 },
      4,
    ),
    rect(frame, { stroke: BLACK, width: 0.6 }, 4),
    type.line(
      words.labOf(words.agents[agent]),
      { x: x + LAB.width / 2, y: y + 7 },
      boldCentred(8.5, ink),
      LAB.width - 8,
    ),
    path(`M${x + 4} ${top}H${x + 164}q5 0 5 5V${bottom - 5}q0 5-5 5H${x + 8}`, {
      stroke: BLACK,
      width: 1,
    }),
    arrowHead({ x: x + 14, y: top }, 0, 4, BLACK),
    arrowHead({ x: x + 4, y: bottom }, 180, 4, BLACK),
    type.line(words.squares.raid, { x: x + 3, y: top - 6 }, { size: 4.2, bold: true }, 14),
    ...spots,
  ];
}

function lane(board: Board, agent: Agent, { type, inkSaver }: ArtTools<WeaponPaperWords>): Shape[] {
  const stroke = inkSaver ? BLACK : SQUARE_COLOURS.attack;
  return [
    polyline([squareCentre(attackSquareOf(agent)), VAULT], { stroke, width: inkSaver ? 0.8 : 3 }),
    ...range(board.lane - 1).flatMap((index) => {
      const centre = laneSpot(board, attackSquareOf(agent), index + 1);
      return [
        circle(centre, 7.5, { fill: WHITE, stroke, width: 1 }),
        type.line(`${index + 1}`, centre, boldCentred(8)),
      ];
    }),
  ];
}

function vault({ type, words, inkSaver }: ArtTools<WeaponPaperWords>): Shape[] {
  const ink = inkSaver ? BLACK : WHITE;
  const handle = `${ring(12, 12, 7)}${ring(12, 12, 2)}M12 1v9M12 14v9M1 12h9M14 12h9M4.2 4.2l6.4 6.4M13.4 13.4l6.4 6.4M19.8 4.2l-6.4 6.4M10.6 13.4l-6.4 6.4`;
  return [
    circle(VAULT, VAULT_RADIUS, { fill: inkSaver ? WHITE : PLAN_BLUE, stroke: BLACK, width: 0.8 }),
    circle(VAULT, VAULT_RADIUS - 2.5, { stroke: ink, width: 0.9, dash: [0.01, 5] }),
    type.line(words.squares.vault, { x: VAULT.x, y: VAULT.y - 19 }, boldCentred(8.5, ink)),
    group({ data: { handle: '' } }, [lineIcon(handle, { ...VAULT, y: VAULT.y + 6 }, 32, ink)]),
  ];
}

export function boardArt(board: Board, tools: ArtTools<WeaponPaperWords>): Page {
  return {
    ...SIZE,
    shapes: [
      rect({ x: 0, y: 0, ...SIZE }, { fill: tools.inkSaver ? WHITE : '#cfe0f5' }, 3),
      ...AGENTS.flatMap((agent) => [...lane(board, agent, tools), ...lab(board, agent, tools)]),
      ...vault(tools),
      ...range(TRACK).map((index) =>
        group({ data: { track: `${index + 1}` } }, trackSquare(board, index + 1, tools)),
      ),
    ],
  };
}
