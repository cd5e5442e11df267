import {
  type SimulationNodeDatum,
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
} from 'd3-force';
import type { Board, Zone } from '../../../../firmware/games/trackdown/board/board.js';
import { type PlacedBoard, isLaidOut, isPlaced } from './layout.js';

interface Node extends SimulationNodeDatum {
  readonly zone: Zone;
  readonly home: readonly [number, number];
}

const MARGIN = 0.05;

function spread(values: readonly number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => MARGIN + ((value - low) / (high - low || 1)) * (1 - 2 * MARGIN));
}

function layOut(board: Board): PlacedBoard {
  if (isLaidOut(board)) return board;
  const size = 45 * Math.sqrt(board.zones.length);
  const nodes = board.zones.map((zone, index): Node => {
    const turn =
      board.continents.findIndex(({ id }) => id === zone.continent) / board.continents.length;
    const home = [
      size * (0.5 - 0.4 * Math.cos(turn * 2 * Math.PI)),
      size * (0.5 - 0.4 * Math.sin(turn * 2 * Math.PI)),
    ] as const;
    const fixed = isPlaced(zone) ? { fx: zone.x * size, fy: zone.y * size } : {};
    return {
      zone,
      home,
      x: home[0] + Math.cos(index) * 9,
      y: home[1] + Math.sin(index) * 9,
      ...fixed,
    };
  });
  const links = board.paths.map(({ from, to }) => ({ source: from, target: to }));
  forceSimulation(nodes)
    .force(
      'paths',
      forceLink<Node, (typeof links)[number]>(links).id((node) => node.zone.id),
    )
    .force('apart', forceManyBody().strength(-80))
    .force('room', forceCollide(14))
    .force(
      'x',
      forceX<Node>((node) => node.home[0]),
    )
    .force(
      'y',
      forceY<Node>((node) => node.home[1]),
    )
    .stop()
    .tick(300);
  const scale = (values: number[]): number[] =>
    board.zones.some(isPlaced)
      ? values.map((value) => Math.min(1, Math.max(0, value / size)))
      : spread(values);
  const xs = scale(nodes.map((node) => node.x ?? 0));
  const ys = scale(nodes.map((node) => node.y ?? 0));
  const round = (value = 0): number => Math.round(value * 1000) / 1000;
  const zones = board.zones.map((zone, index) =>
    isPlaced(zone) ? zone : { ...zone, x: round(xs[index]), y: round(ys[index]) },
  );
  return { ...board, zones };
}

const layouts = new WeakMap<Board, PlacedBoard>();

/** Gives a place to every zone that has none. The same board always gets the same layout, which is slow to find. */
export function placed(board: Board): PlacedBoard {
  let layout = layouts.get(board);
  if (!layout) layouts.set(board, (layout = layOut(board)));
  return layout;
}
