import { range } from '../../../firmware/common/lists.js';
import { Grid, type Square } from '../../../firmware/games/specter-ops/grid.js';
import {
  type SpecterView,
  moverSquare,
  squareCodes,
} from '../../../firmware/games/specter-ops/view.js';
import { type Canvas, INK, type Row, type Span } from '../canvas.js';
import type { GameScreen, Looking } from '../game-screen.js';

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

function cursorOf(view: SpecterView, { cursor }: Looking): Square {
  const [grid, from] = [Grid.of(view.options.map), moverSquare(view)];
  return (
    grid.at(
      clamp(grid.column(from) + cursor.x, grid.width - 1),
      clamp(grid.row(from) + cursor.y, grid.height - 1),
    ) ?? from
  );
}

function pieceOn(view: SpecterView, grid: Grid, square: Square): Span | undefined {
  const { hunters, marker, dossier, pet, objectives, route } = view;
  const piece = (text: string, colour: number): Span => ({ text, colour, bold: true });
  const hunter = hunters.find((each) => each.square === square && !each.aboard);
  const objective = objectives.find((each) => each.square === square);
  if (route?.includes(square)) return piece(String(route.lastIndexOf(square)), INK.pink);
  if (dossier?.square === square) return piece('@', INK.pink);
  if (marker?.square === square) return piece(marker.visible ? '!' : '?', INK.red);
  if (hunter) return piece(hunter.hunter.charAt(0).toUpperCase(), INK.yellow);
  if (view.vehicle === square) return piece('V', INK.yellow);
  if (pet?.square === square) return piece('d', INK.yellow);
  if (objective) return piece(objective.done ? '✓' : '◆', objective.done ? INK.red : INK.blue);
  if (grid.cell(square) === 'C') return piece('$', INK.green);
  return view.options.map.exits.includes(grid.name(square)) ? piece('⇧', INK.green) : undefined;
}

function drawTable(canvas: Canvas, view: SpecterView, looking: Looking): void {
  const grid = Grid.of(view.options.map);
  const [cursor, reach] = [cursorOf(view, looking), squareCodes(view)];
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
    clamp(grid.row(cursor) - (rows >> 1), grid.height - rows),
  ];
  for (const column of range(grid.width))
    canvas.write(left + column * wide + 1, 0, [
      { text: String.fromCharCode(65 + column), colour: INK.grey },
    ]);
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
          colour: reach.has(square) ? INK.green : inSight.has(square) ? INK.blue : 242,
        }
      : { text: '▒▒▒', colour: 240 };
    const span = pieceOn(view, grid, square) ?? plain;
    const text = (span.text.length === 1 ? ` ${span.text}` : span.text).padEnd(wide).slice(0, wide);
    const ground = inSight.has(square) ? 17 : grid.isRoad(square) ? 235 : 233;
    canvas.write(left + grid.column(square) * wide, y, [
      { ...span, text, ground, inverse: square === cursor },
    ]);
    if (grid.column(square) === 0)
      canvas.write(left - 3, y, [
        { text: String(grid.row(square) + 1).padStart(2), colour: INK.grey },
      ]);
  }
}

export const specterScreen: GameScreen<SpecterView> = {
  title: 'Specter Ops',
  blurb: [
    'A hidden Agent has broken in.',
    'Hunt together, and stop the escape.',
    '',
    'Answer the phone below: X for the next choice, Enter to take it.',
  ],
  hasSecrets: true,
  keys: [
    ['G', 'go'],
    ['Arrows', 'point'],
  ],
  shortcuts: [{ key: 'c', label: 'sheet', item: 'my-sheet' }],
  headline: ({ round, options, objectives, hits, marker }) => [
    { text: ` Round ${Math.max(1, round)} of ${options.map.rounds}  `, bold: true },
    { text: `Objectives ${objectives.filter(({ done }) => done).length}/3  Hits ${hits}  ` },
    {
      text: marker
        ? `${marker.visible ? 'In sight at' : 'Last seen at'} ${Grid.of(options.map).name(marker.square)}`
        : 'Not seen yet',
      colour: INK.red,
    },
  ],
  drawTable,
  codeAt: (view, looking) => squareCodes(view).get(cursorOf(view, looking)),
  choices(view, looking) {
    const square = cursorOf(view, looking);
    const code = squareCodes(view).get(square);
    return [
      [
        { text: `${Grid.of(view.options.map).name(square)} `, bold: true },
        { text: code ?? 'out of reach', colour: code ? INK.green : INK.grey },
      ],
      [{ text: 'Arrows point, G types it', colour: INK.grey }],
      [{ text: '• in reach  + in sight', colour: INK.grey }],
    ];
  },
  help: (): Row[] =>
    [
      'Point at a square with the arrow keys, press G to type its code, then Enter.',
      'The map scrolls with the cursor.',
      '',
      'H E B K hunters   V vehicle   d dog   ! Agent in sight   ? last seen',
      '◆ objective   ✓ done   $ cache   ⇧ exit   = road   ▒ structure',
      '@ is the Agent, off the dock. After the game, numbers show the route.',
    ].map((text) => [{ text: ` ${text}` }]),
};
