import { range } from '../../../../firmware/cartridge/lists.js';
import { Grid, type Square } from '../../../../firmware/games/specter-ops/grid.js';
import {
  type SpecterView,
  moverSquare,
  quickCodes,
  squareCodes,
} from '../../../../firmware/games/specter-ops/view.js';
import { clamp } from '../../../paper/geometry.js';
import {
  type Canvas,
  GROUND,
  INK,
  type Row,
  type Span,
  widthOf,
} from '../../../terminal/canvas.js';
import {
  type GameScreen,
  type Looking,
  PANEL_WIDTH,
  plainRows,
} from '../../../terminal/game-screen.js';
import { gap } from '../../../terminal/rows.js';
import type { SpecterTerminalWords } from '../words.js';

/** Structures are shading, not text, and stay in the background. */
const WALL = 242;

function cursorOf(view: SpecterView, { cursor }: Looking): Square {
  const [grid, from] = [Grid.of(view.options.map), moverSquare(view)];
  return (
    grid.at(
      clamp(grid.column(from) + cursor.x, 0, grid.width - 1),
      clamp(grid.row(from) + cursor.y, 0, grid.height - 1),
    ) ?? from
  );
}

function isPointing({ phase, dossier }: SpecterView, { telling }: Looking): boolean {
  return !telling && phase !== 'over' && (phase !== 'agent' || dossier !== undefined);
}

function reachOf(view: SpecterView, looking: Looking): ReadonlyMap<Square, string> {
  return isPointing(view, looking) ? squareCodes(view) : new Map();
}

function panel(view: SpecterView, looking: Looking, words: SpecterTerminalWords): Row[] {
  const [square, reach] = [cursorOf(view, looking), reachOf(view, looking)];
  const code = reach.has(square) ? (quickCodes(view).get(square) ?? reach.get(square)) : undefined;
  const pointed: Row = [
    { text: `${Grid.of(view.options.map).name(square)} `, bold: true },
    { text: code ?? words.outOfReach, colour: code ? INK.green : INK.grey },
  ];
  const { key, cast, marks } = words;
  const entry = (mark: string, colour: number, text: string): Row => [
    { text: `${mark} `, colour, bold: true },
    { text },
  ];
  const pair = (one: Row, other: Row): Row => [
    ...one,
    gap((PANEL_WIDTH >> 1) - widthOf(one)),
    ...other,
  ];
  // They may be on a part of the map that is out of view.
  const objectives = view.objectives.flatMap(({ square, done }) =>
    entry(
      done ? '✓' : '◆',
      done ? INK.red : INK.blue,
      `${Grid.of(view.options.map).name(square)} `,
    ),
  );
  const hunters = view.hunters.map(({ hunter, aboard, stunned }): Row => [
    ...entry(cast[hunter][0].charAt(0), INK.yellow, cast[hunter][0]),
    { text: stunned ? ` ${words.stunned}` : aboard ? ` ${words.aboard}` : '', colour: INK.grey },
  ]);
  return [
    ...(reach.size > 0 ? [pointed, [{ text: words.howTo, colour: INK.grey }]] : [[], []]),
    objectives,
    [],
    ...hunters,
    pair(
      entry(marks.vehicle, INK.yellow, key.vehicle),
      view.pet ? entry(marks.pet, INK.yellow, key.pet) : [],
    ),
    ...(view.dossier ? [entry('@', INK.pink, key.own)] : []),
    ...(view.route ? [entry('1', INK.pink, key.route)] : []),
    entry('!', INK.red, key.seen),
    entry('?', INK.red, key.lastSeen),
    pair(entry('◆', INK.blue, key.objective), entry('✓', INK.red, key.done)),
    pair(entry('⇧', INK.green, key.exit), entry('$', INK.green, key.cache)),
    pair(entry('=', INK.grey, key.road), entry('▒', WALL, key.structure)),
    entry('•', INK.green, key.reach),
    entry('+', INK.blue, key.watched),
  ];
}

function pieceOn(
  view: SpecterView,
  grid: Grid,
  square: Square,
  words: SpecterTerminalWords,
): Span | undefined {
  const { hunters, marker, dossier, pet, objectives, route } = view;
  const piece = (text: string, colour: number): Span => ({ text, colour, bold: true });
  const hunter = hunters.find((each) => each.square === square && !each.aboard);
  const objective = objectives.find((each) => each.square === square);
  if (route?.includes(square)) return piece(String(route.lastIndexOf(square)), INK.pink);
  if (dossier?.square === square) return piece('@', INK.pink);
  if (marker?.square === square) return piece(marker.visible ? '!' : '?', INK.red);
  if (hunter) return piece(words.cast[hunter.hunter][0].charAt(0), INK.yellow);
  if (view.vehicle === square) return piece(words.marks.vehicle, INK.yellow);
  if (pet?.square === square) return piece(words.marks.pet, INK.yellow);
  if (objective) return piece(objective.done ? '✓' : '◆', objective.done ? INK.red : INK.blue);
  if (grid.cell(square) === 'C') return piece('$', INK.green);
  return view.options.map.exits.includes(grid.name(square)) ? piece('⇧', INK.green) : undefined;
}

function drawTable(
  canvas: Canvas,
  view: SpecterView,
  looking: Looking,
  words: SpecterTerminalWords,
): void {
  const grid = Grid.of(view.options.map);
  const [cursor, reach] = [cursorOf(view, looking), reachOf(view, looking)];
  // From the cursor for a hunter choosing where to stand; from the hunters for everyone else.
  const eyes =
    view.phase === 'agent' || !reach.has(cursor)
      ? view.hunters.map(({ square }) => square)
      : [cursor];
  const inSight = new Set(eyes.flatMap((square) => grid.sight(square, view.options.bothLanes)));
  const wide = canvas.width >= 4 + grid.width * 3 ? 3 : 2;
  const rows = Math.min(grid.height, canvas.height - 1);
  const [left, top] = [
    Math.floor((canvas.width - grid.width * wide) / 2) + 1,
    clamp(grid.row(cursor) - (rows >> 1), 0, grid.height - rows),
  ];
  for (const column of range(grid.width))
    canvas.write(left + column * wide + 1, 0, [
      { text: String.fromCharCode(65 + column), colour: INK.grey },
    ]);
  const right = left + grid.width * wide;
  if (top > 0) canvas.write(right, 1, [{ text: '↑', bold: true }]);
  if (top + rows < grid.height) canvas.write(right, rows, [{ text: '↓', bold: true }]);
  for (const square of grid.squares.slice(top * grid.width, (top + rows) * grid.width)) {
    const y = grid.row(square) - top + 1;
    const open = grid.isOpen(square);
    const plain: Span = open
      ? {
          text: reach.has(square)
            ? '•'
            : inSight.has(square)
              ? '+'
              : grid.isRoad(square)
                ? '='
                : '·',
          colour: reach.has(square) ? INK.green : inSight.has(square) ? INK.blue : INK.grey,
        }
      : { text: square === cursor ? '#' : '▒▒▒', colour: square === cursor ? INK.grey : WALL };
    const span = pieceOn(view, grid, square, words) ?? plain;
    const text = (span.text.length === 1 ? ` ${span.text}` : span.text).padEnd(wide).slice(0, wide);
    const ground = inSight.has(square)
      ? GROUND.lit
      : grid.isRoad(square)
        ? GROUND.raised
        : GROUND.plain;
    canvas.write(left + grid.column(square) * wide, y, [
      { ...span, text, ground, inverse: square === cursor && isPointing(view, looking) },
    ]);
    if (grid.column(square) === 0)
      canvas.write(left - 3, y, [
        { text: String(grid.row(square) + 1).padStart(2), colour: INK.grey },
      ]);
  }
}

export function specterScreen(words: SpecterTerminalWords): GameScreen<SpecterView> {
  return {
    title: words.title,
    blurb: words.blurb,
    howToBegin: words.howToBegin,
    keys: [
      [words.arrows, words.point],
      ['G', words.go],
      ['Z', words.zoom],
    ],
    shortcuts: [
      {
        key: 'c',
        label: words.sheet,
        item: 'my-sheet',
        applies: ({ options }) => options.quarry === 'human',
      },
    ],
    headline: ({ round, options, objectives, hits, marker }) => [
      { text: ` ${words.round(Math.max(1, round), options.map.rounds)}  `, bold: true },
      {
        text: `${words.objectives} ${objectives.filter(({ done }) => done).length}/3  ${words.hits} ${hits}  `,
      },
      {
        text: marker
          ? `${marker.visible ? words.inSight : words.lastSeen} ${Grid.of(options.map).name(marker.square)}`
          : words.notSeen,
        colour: INK.red,
      },
    ],
    drawTable: (canvas, view, looking) => drawTable(canvas, view, looking, words),
    fillsScreen: (_view, { zoom }) => zoom % 2 === 1,
    codeAt: (view, looking) => squareCodes(view).get(cursorOf(view, looking)),
    panel: (view, looking) => panel(view, looking, words),
    outcome: ({ winner }) => winner && words.wins[winner],
    help: () => plainRows(words.help),
  };
}
