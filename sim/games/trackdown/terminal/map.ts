import { at, range } from '../../../../firmware/cartridge/lists.js';
import { Atlas } from '../../../../firmware/games/trackdown/board/atlas.js';
import type { Path } from '../../../../firmware/games/trackdown/board/board.js';
import type { Notebook } from '../../../../firmware/games/trackdown/rivals/notebook.js';
import type { TrackdownView } from '../../../../firmware/games/trackdown/view.js';
import { type Canvas, GROUND, INK, type Style, drawLine } from '../../../terminal/canvas.js';
import { lineEnds } from '../../../terminal/diagram.js';
import { Labels, around } from '../../../terminal/labels.js';
import { coastlines } from '../paper/land.js';
import type { TrackdownTerminalWords } from '../words.js';
import type { Chart, Place } from './chart.js';
import type { Projection } from './projection.js';
import { MODE_COLOUR, modeMark, zoneMarks } from './style.js';

const coasts = coastlines();

/** Shades the cells whose centres are on land. */
function fillLand(canvas: Canvas, project: Projection): void {
  for (const coast of coasts.map((ring) => ring.map(project))) {
    const edges = coast.map((from, index) => ({ from, to: at(coast, (index + 1) % coast.length) }));
    for (const y of range(canvas.height)) {
      const crossings = edges
        .filter(({ from, to }) => from.y <= y !== to.y <= y)
        .map(({ from, to }) => from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x))
        .sort((a, b) => a - b);
      for (let index = 0; index < crossings.length; index += 2) {
        const [left, right] = [
          Math.round(at(crossings, index)),
          Math.round(at(crossings, index + 1)),
        ];
        canvas.write(left, y, [{ text: ' '.repeat(right - left), ground: GROUND.raised }]);
      }
    }
  }
}

export interface Showing {
  readonly possible?: Notebook;
  /** Only the paths of this route are drawn. */
  readonly route?: readonly string[];
}

/** Pale, so that the paths keep the strong colours. Each continent's names share one. */
const TINTS = [223, 157, 189, 230, 225, 159];

function styleOf({ kind, id }: Place, { board, current }: TrackdownView): Style {
  if (kind === 'beyond') return { colour: INK.grey };
  const atlas = Atlas.of(board);
  const continent = kind === 'zone' ? atlas.zone(id).continent : id;
  const colour = at(
    TINTS,
    board.continents.findIndex((each) => each.id === continent) % TINTS.length,
  );
  if (kind === 'continent') return { colour };
  if (id === current.zone) return { colour: INK.white, ground: GROUND.lit, bold: true };
  return { colour, bold: atlas.neighbours(current.zone).includes(id) };
}

export function drawMap(
  canvas: Canvas,
  { places, ways, project }: Chart,
  view: TrackdownView,
  words: TrackdownTerminalWords,
  { possible, route }: Showing,
): void {
  if (project) fillLand(canvas, project);
  const isTravelled = ({ from, to }: Path): boolean =>
    !route ||
    route.some((zone, index) => zone === from && [route[index - 1], route[index + 1]].includes(to));
  const drawn = ways.filter(({ paths }) => paths.some(isTravelled));
  const shown = places.filter(
    ({ kind }, index) => kind !== 'beyond' || drawn.some(({ link }) => link.includes(index)),
  );
  const strokes = drawn.map(({ link: [one, other], paths }) => {
    const [from, to] = lineEnds(at(places, one), at(places, other));
    const colour = MODE_COLOUR[at(paths, 0).mode];
    return { paths, cells: drawLine(canvas, from, to, { colour }) };
  });

  const labels = new Labels(canvas);
  for (const place of shown) labels.place([{ text: place.text, ...styleOf(place, view) }], [place]);
  for (const { paths, cells } of strokes) {
    const away = (index: number): number => Math.abs(index - (cells.length - 1) / 2);
    const fromMiddle = cells.toSorted((a, b) => away(cells.indexOf(a)) - away(cells.indexOf(b)));
    const letters = paths.map(({ mode }) => modeMark(mode, words));
    if (!labels.place(letters, fromMiddle, 1)) labels.place(letters, fromMiddle);
  }
  const lined = new Set(strokes.flatMap(({ cells }) => cells.map(({ x, y }) => `${x},${y}`)));
  for (const { kind, id, x, y, width } of shown) {
    const isRepeat =
      kind === 'beyond' && places.some((each) => each.kind === 'zone' && each.id === id);
    const marks = kind === 'continent' || isRepeat ? [] : zoneMarks(id, view, possible);
    if (marks.length === 0) continue;
    const beside = [
      { x: x + width, y },
      { x: x - marks.length, y },
    ];
    const near = around({ x: x + (width - marks.length) / 2, y }, 12, 3);
    const touching = near.filter(
      (spot) => Math.abs(spot.y - y) === 1 && spot.x >= x && spot.x + marks.length <= x + width,
    );
    const clear = [...beside, ...touching].filter((spot) =>
      marks.every((_, index) => !lined.has(`${spot.x + index},${spot.y}`)),
    );
    labels.place(marks, [...clear, ...beside, ...near]);
  }
}
