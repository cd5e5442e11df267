// Where everything goes on a map of the board, or of one continent. Pieces play no part, so a map keeps still.
import { at, sum } from '../../../../firmware/cartridge/lists.js';
import type { Board, Path } from '../../../../firmware/games/trackdown/board/board.js';
import { isOnWorldMap } from '../../../../firmware/games/trackdown/board/world.js';
import type { Point, Size } from '../../../paper/geometry.js';
import { shortened, widthOf } from '../../../terminal/canvas.js';
import { type LabelPair, type LabelSpot, arrange } from '../../../terminal/diagram.js';
import { continentLabel } from '../continent-label.js';
import { placed } from '../paper/auto-layout.js';
import type { PlacedBoard, PlacedZone } from '../paper/layout.js';
import type { TrackdownNames } from '../words.js';
import { type Projection, fit } from './projection.js';
import { zoneName, zoneTitle } from './style.js';

export interface Place extends LabelSpot {
  /** A `beyond` is a zone that a path leaves the map for. */
  readonly kind: 'zone' | 'beyond' | 'continent';
  readonly id: string;
  readonly text: string;
}

export interface Chart {
  readonly places: readonly Place[];
  /** Two zones may be joined by more than one path. */
  readonly ways: readonly { readonly link: LabelPair; readonly paths: readonly Path[] }[];
  /** Only if the world's coasts belong behind it, and would not be clutter. */
  readonly project: Projection | undefined;
}

/** The cells that each zone needs for a map to have every detail, to be easy to read, and to be read at all. */
export const CELLS_PER_ZONE = { ample: 70, easy: 50, least: 30 } as const;
const LONGEST_LABEL = 28;

function draft(
  board: PlacedBoard,
  continent: string | undefined,
  { width, height }: Size,
  words: TrackdownNames,
): Chart {
  const zones = board.zones.filter((zone) => !continent || zone.continent === continent);
  const margin = continent
    ? { x: width / 4.5, y: height / 7 }
    : { x: width / 14, y: height > 24 ? 1 : 0 };
  const project = fit(zones, width, height, margin);
  const onWorld = isOnWorldMap(board);
  const places: Place[] = [];

  function add(kind: Place['kind'], id: string, label: string, { x, y }: Point): number {
    const text = shortened(label, LONGEST_LABEL);
    const wide = widthOf([{ text }]);
    return places.push({ kind, id, text, x: x - wide / 2, y, width: wide }) - 1;
  }

  /** A path that goes round the back of the world leaves by the nearer edge. */
  const goesRound = (one: PlacedZone, other: PlacedZone): boolean =>
    onWorld && Math.abs(one.x - other.x) > 0.5;

  function addBeyond(near: PlacedZone, far: PlacedZone): number {
    const x = goesRound(near, far) ? far.x + Math.sign(near.x - far.x) : far.x;
    const [from, to] = [project(near), project({ x, y: far.y })];
    const scale = Math.min(1, width / 3 / Math.hypot(to.x - from.x, 2 * (to.y - from.y)));
    return add('beyond', far.id, `(${zoneName(far, words)})`, {
      x: from.x + (to.x - from.x) * scale,
      y: from.y + (to.y - from.y) * scale,
    });
  }

  // The phone says the names of the world's cities, so their numbers can go. It may know others by number alone.
  const cells = (width * height) / zones.length;
  const isNumbered = !onWorld || cells >= CELLS_PER_ZONE.ample;
  for (const zone of zones)
    add('zone', zone.id, (isNumbered ? zoneTitle : zoneName)(zone, words), project(zone));

  const ways: { link: LabelPair; paths: Path[] }[] = [];
  const byId = new Map(board.zones.map((zone) => [zone.id, zone]));
  const pairs = new Map<string, Path[]>();
  for (const path of board.paths) {
    const pair = JSON.stringify([path.from, path.to].sort());
    pairs.set(pair, [...(pairs.get(pair) ?? []), path]);
  }
  for (const paths of pairs.values()) {
    const ends = [at(paths, 0).from, at(paths, 0).to].flatMap((id) => byId.get(id) ?? []);
    const [one, other] = [at(ends, 0), at(ends, 1)];
    if (zones.includes(one) && zones.includes(other) && !goesRound(one, other))
      ways.push({ link: [zones.indexOf(one), zones.indexOf(other)], paths });
    else
      for (const [near, far] of [[one, other] as const, [other, one] as const])
        if (zones.includes(near))
          ways.push({ link: [zones.indexOf(near), addBeyond(near, far)], paths });
  }

  const isTight = cells < CELLS_PER_ZONE.easy;
  // Everyone knows where the world's continents are.
  for (const { id } of onWorld && isTight && !continent ? [] : board.continents) {
    const own = zones.filter((zone) => zone.continent === id).map(project);
    if (own.length === 0) continue;
    const mean = (axis: keyof Point): number => sum(own.map((point) => point[axis])) / own.length;
    const where = continent ? { x: 0, y: 0 } : { x: mean('x'), y: mean('y') };
    add('continent', id, continentLabel(board, id, words), where);
  }
  return { places, ways, project: onWorld && !isTight ? project : undefined };
}

export type Charter = (
  board: Board,
  continent: string | undefined,
  size: Size,
) => Chart | undefined;

/** Its function gives nothing where there is no room to name every zone. It remembers, since a chart is slow to make. */
export function charter(words: TrackdownNames): Charter {
  const made = new WeakMap<Board, Map<string, Chart | undefined>>();

  const make: Charter = (board, continent, size) => {
    const zones = board.zones.filter((zone) => !continent || zone.continent === continent);
    if (size.width * size.height < zones.length * CELLS_PER_ZONE.least) return undefined;
    const chart = draft(placed(board), continent, size, words);
    const links = chart.ways.map(({ link }) => link);
    const slots = arrange(chart.places, links, size);
    if (!slots) return undefined;
    const places = chart.places.map((place, index) => {
      const { x, y } = at(slots, index);
      return { ...place, x, y };
    });
    return { ...chart, places };
  };

  return (board, continent, size) => {
    const charts = made.get(board) ?? new Map<string, Chart | undefined>();
    const key = JSON.stringify([continent, size.width, size.height]);
    if (!charts.has(key)) made.set(board, charts.set(key, make(board, continent, size)));
    return charts.get(key);
  };
}
