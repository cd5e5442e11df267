import { range } from '../../../../firmware/cartridge/lists.js';
import type { Board, Zone } from '../../../../firmware/games/trackdown/board/board.js';
import { BLACK, RULED, type Shape, circle, group, path, rect } from '../../../paper/drawing.js';
import type { Point } from '../../../paper/geometry.js';
import { type Page, type PrintJob, printableArea, sheet } from '../../../paper/kit.js';
import { SMALLEST_TYPE } from '../../../paper/lettering.js';
import { continentLabel } from '../continent-label.js';
import type { TrackdownPaperWords } from '../words.js';
import { placed } from './auto-layout.js';
import { chart } from './chart.js';
import { coastlines } from './land.js';
import { MAP } from './layout.js';
import { mapArt } from './map-art.js';

type Job = PrintJob<TrackdownPaperWords>;
type Hunt = keyof TrackdownPaperWords['notepad']['hunts'];

const HUNTS: readonly Hunt[] = ['covert', 'mastermind'];
/** The list of zones: its columns to a band, its rows to a column, and a row's height. */
const [COLUMNS, ROWS, ROW] = [6, 10, 5.6];
const BAND = (ROWS + 1) * ROW;
/** Rows for clues. One about a Covert Agent comes every turn. */
const CLUES = { covert: 11, mastermind: 5 } as const;
const MAP_SCALE = 0.375;

/** Each hunt has a shape of its own, to cross out. */
function box(hunt: Hunt, { x, y }: Point): Shape {
  const paint = { stroke: BLACK, width: 0.25 };
  return hunt === 'covert'
    ? circle({ x, y }, 2, paint)
    : rect({ x: x - 1.9, y: y - 1.9, width: 3.8, height: 3.8 }, paint);
}

function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  return range(Math.ceil(items.length / size)).map((batch) =>
    items.slice(batch * size, (batch + 1) * size),
  );
}

function zoneColumn(
  title: string,
  zones: readonly Zone[],
  width: number,
  { type, words }: Job,
): Shape[] {
  return [
    type.line(title, { x: 0, y: 2.5 }, { size: 3.6, bold: true }, width - 3),
    ...zones.map(({ id, number, name }, row) =>
      group({ y: 2.5 + (row + 1) * ROW, data: { zone: id } }, [
        ...HUNTS.map((hunt, index) => box(hunt, { x: 2.2 + index * 5, y: 0 })),
        type.line(`${number}`, { x: 14.5, y: 0 }, { size: 3.4, bold: true, anchor: 'end' }),
        type.line(words.spell(name), { x: 16, y: 0 }, { size: 3.4 }, width - 17),
      ]),
    ),
  ];
}

/** Room to write down one hunt's clues. */
function clueTable(hunt: Hunt, width: number, { type, words }: Job): Shape[] {
  const { hunts, where, howFar } = words.notepad;
  const split = width - 19;
  const lines = range(CLUES[hunt] + 1).map((row) => 11 + row * 6);
  return [
    box(hunt, { x: 2.2, y: 2.5 }),
    type.line(hunts[hunt], { x: 6, y: 2.5 }, { size: 4.6, bold: true }, width - 6),
    type.line(where, { x: 0, y: 8.5 }, { size: 3.2 }, split - 2),
    type.line(howFar, { x: split + 1.5, y: 8.5 }, { size: 3.2 }, width - split - 1.5),
    path(`${lines.map((y) => `M0 ${y}H${width}`).join('')}M${split} 6.5V${lines.at(-1)}`, RULED),
  ];
}

/** One agent's notepad. It is one sheet, unless the board has too many zones to list on it. */
export function notepadPages(board: Board, job: Job): Page[] {
  const { type, words } = job;
  const { x, y, width, height } = printableArea(job);
  const columns = board.continents.flatMap(({ id }) =>
    inBatches(
      board.zones.filter(({ continent }) => continent === id),
      ROWS,
    ).map((zones) => ({
      title: continentLabel(board, id, words),
      zones,
    })),
  );
  const pitch = width / Math.min(COLUMNS, Math.max(4, columns.length));
  const [first = [], ...more] = inBatches(columns, COLUMNS).map((band) =>
    band.map(({ title, zones }, column) =>
      group({ x: column * pitch }, zoneColumn(title, zones, pitch, job)),
    ),
  );
  const plan = chart(placed(board), job, (SMALLEST_TYPE + 0.15) / MAP_SCALE);
  const [mapWidth, mapBottom] = [MAP.width * MAP_SCALE, 10 + MAP.height * MAP_SCALE];
  const { title, how } = words.notepad;
  const titleStyle = { size: 5.5, bold: true };
  const front = [
    type.line(title, { x: 0, y: 4 }, titleStyle),
    path(`M${type.width(title, titleStyle) + 2} 6.5h60`, RULED),
    // Always in outline, so that pencil shows on it.
    group({ y: 10, scale: MAP_SCALE }, [
      mapArt(board, plan, { ...job, inkSaver: true }, coastlines),
      rect({ x: 0, y: 0, ...MAP }, { stroke: BLACK, width: 0.8 }),
    ]),
    ...HUNTS.map((hunt, index) =>
      group(
        { x: mapWidth + 5, y: 1 + index * (14 + CLUES.covert * 6) },
        clueTable(hunt, width - mapWidth - 5, job),
      ),
    ),
    type.line(how, { x: 0, y: mapBottom + 4.5 }, { size: 3.6 }, mapWidth),
    group({ y: height - BAND }, first),
  ];
  const rest = inBatches(more, 3).map((bands) =>
    bands.map((band, row) => group({ y: row * BAND }, band)),
  );
  return [front, ...rest].map((shapes) => sheet(job, [group({ x, y }, shapes)]));
}
