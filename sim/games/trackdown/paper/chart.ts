import { polygonHull } from 'd3-polygon';
import { at, range, sum } from '../../../../firmware/cartridge/lists.js';
import { isOnWorldMap } from '../../../../firmware/games/trackdown/board/world.js';
import type { Point } from '../../../paper/geometry.js';
import type { ArtTools } from '../../../paper/kit.js';
import { continentLabel } from '../continent-label.js';
import type { TrackdownPaperWords } from '../words.js';
import { type Label, LabelPlacer } from './labels.js';
import { MAP, type PlacedBoard, type PlacedZone } from './layout.js';
import { type DrawnPath, routesOf } from './routes.js';

/** Where everything on the map goes. */
export interface Chart {
  readonly onWorld: boolean;
  readonly radius: number;
  readonly spots: ReadonlyMap<string, Point>;
  readonly routes: readonly DrawnPath[];
  readonly labels: readonly Label[];
  /** For each continent, a ring around its zones. */
  readonly outlines: readonly (readonly Point[])[];
}

function outline(spots: readonly Point[], radius: number): Point[] {
  const rim = spots.flatMap(({ x, y }) =>
    range(24).map((step): [number, number] => [
      x + radius * Math.cos((step * Math.PI) / 12),
      y + radius * Math.sin((step * Math.PI) / 12),
    ]),
  );
  return (polygonHull(rim) ?? []).map(([x, y]) => ({ x, y }));
}

/** `least` is the smallest that a label may be, on a map that will be printed small. */
export function chart(
  board: PlacedBoard,
  { type, words }: ArtTools<TrackdownPaperWords>,
  least: number = 0,
): Chart {
  const { zones } = board;
  const onWorld = isOnWorldMap(board);
  const radius = Math.min(12, 42 / Math.sqrt(zones.length));
  const inset = onWorld ? 0 : radius;
  const spots = new Map(
    zones.map(({ id, x, y }) => [
      id,
      { x: inset + x * (MAP.width - 2 * inset), y: inset + y * (MAP.height - 2 * inset) },
    ]),
  );
  const spotOf = (id: string): Point => spots.get(id) ?? { x: 0, y: 0 };
  const routes = routesOf(zones, board.paths, spots, radius, onWorld);
  const placer = new LabelPlacer([...spots.values()], routes, radius);
  const continentOf = (zone: PlacedZone): number =>
    board.continents.findIndex(({ id }) => id === zone.continent);
  const put = (
    kind: Label['kind'],
    text: string,
    wanted: number,
    continent: number,
    around: Point,
    gaps: readonly number[],
  ): void => {
    const size = Math.min(Math.max(wanted, least), 130 / type.width(text, { size: 1, bold: true }));
    placer.place(
      { kind, text, size, continent },
      type.width(text, { size, bold: true }) + size * 0.5,
      around,
      gaps,
    );
  };

  for (const zone of zones) {
    const isNamed = zone.name !== `${at(board.continents, continentOf(zone)).name} ${zone.number}`;
    if (isNamed)
      put(
        'zone',
        words.spell(zone.name),
        radius * 0.8,
        continentOf(zone),
        spotOf(zone.id),
        [1.1, 1.45, 2].map((gap) => gap * radius),
      );
  }
  for (const { leadsTo, points } of routes) {
    if (leadsTo)
      put(
        'edge',
        `${words.to} ${words.spell(leadsTo.name)}`,
        radius * 0.75,
        continentOf(leadsTo),
        at(points, 1),
        [3, 6, 10],
      );
  }
  const members = board.continents.map(({ id }) =>
    zones.filter((zone) => zone.continent === id).map((zone) => spotOf(zone.id)),
  );
  board.continents.forEach(({ id }, index) => {
    const own = at(members, index);
    const centre = {
      x: sum(own.map(({ x }) => x)) / own.length,
      y: sum(own.map(({ y }) => y)) / own.length,
    };
    put(
      'continent',
      continentLabel(board, id, words),
      Math.max(5, Math.min(9, radius * 1.15)),
      index,
      centre,
      range(9).map((step) => step * 7),
    );
  });
  return {
    onWorld,
    radius,
    spots,
    routes,
    labels: placer.labels,
    outlines: members.map((own) => outline(own, radius * (onWorld ? 1.75 : 2.3))),
  };
}
