// Sets out labels that are joined by lines, so that each can be read and each line followed.
import { at } from '../../firmware/cartridge/lists.js';
import { type Point, type Size, clamp } from '../paper/geometry.js';

/** A label's first cell, and its width. */
export interface LabelSpot extends Point {
  readonly width: number;
}

export type LabelPair = readonly [from: number, to: number];

interface Node {
  x: number;
  y: number;
  readonly width: number;
  readonly home: Point;
  readonly lines: Line[];
}

interface Line {
  readonly one: Node;
  readonly other: Node;
  readonly from: { x: number; y: number };
  readonly to: { x: number; y: number };
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** What each blemish costs. */
const COST = {
  overlap: 2000,
  hiddenLine: 400,
  throughLabel: 300,
  tangle: 60,
  crossing: 40,
  /** The southern end of a line is drawn to the north, or its western end to the east. */
  reversed: 40,
  shortLine: 10,
  crowding: 12,
  straying: 0.3,
  drifting: 0.6,
  length: 0.1,
} as const;

/** A gentle shaking keeps the picture truest. Rougher ones follow only if it leaves something unreadable. */
const SHAKINGS = [
  { heat: 50, rounds: 50, pull: 1.5 },
  { heat: 80, rounds: 60, pull: 0.7 },
  { heat: 120, rounds: 90, pull: 0.25 },
] as const;
const TRIES_A_ROUND = 10;

const last = ({ x, width }: LabelSpot): number => x + width - 1;

/** The free cells between two labels' columns. Below 0 they share some. */
const across = (a: LabelSpot, b: LabelSpot): number => Math.max(a.x - last(b), b.x - last(a)) - 1;

/** The column of `slot` at which a line leaves it for `other`. */
function columnFacing(slot: LabelSpot, other: LabelSpot): number {
  const shared = (Math.max(slot.x, other.x) + Math.min(last(slot), last(other))) >> 1;
  return clamp(shared, slot.x, last(slot));
}

/** The ends of the line between two labels, each on its label. */
export function lineEnds(a: LabelSpot, b: LabelSpot): [Point, Point] {
  return [
    { x: columnFacing(a, b), y: a.y },
    { x: columnFacing(b, a), y: b.y },
  ];
}

/** Whether a line runs through a label, or so near that it seems to end there. */
function grazes(line: Line, node: Node): boolean {
  if (node.y < line.top || node.y > line.bottom) return false;
  if (line.right < node.x - 1 || line.left > last(node) + 1) return false;
  if (line.top === line.bottom) return true;
  const { from, to } = line;
  const slope = (to.x - from.x) / (to.y - from.y);
  const x = from.x + (node.y - from.y) * slope;
  const reach = 0.7 * Math.abs(slope) + 1.5;
  return x + reach > node.x && x - reach < last(node);
}

function side({ from, to }: Line, { x, y }: Point): number {
  return Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
}

/** Whether one line's middle, where its letter goes, lies on the other. A cell is twice as tall as it is wide. */
function rubs(line: Line, { from, to }: Line): boolean {
  const x = (line.from.x + line.to.x) / 2 - from.x;
  const y = line.from.y + line.to.y - 2 * from.y;
  const run = to.x - from.x;
  const rise = 2 * (to.y - from.y);
  const along = clamp((x * run + y * rise) / (run * run + rise * rise || 1), 0, 1);
  return (x - along * run) ** 2 + (y - along * rise) ** 2 < 3.5;
}

function clash(a: Line, b: Line): number {
  if (a.bottom < b.top || b.bottom < a.top || a.right + 1 < b.left || b.right + 1 < a.left)
    return 0;
  const crosses = side(a, b.from) * side(a, b.to) < 0 && side(b, a.from) * side(b, a.to) < 0;
  return (crosses ? COST.crossing : 0) + (rubs(a, b) || rubs(b, a) ? COST.tangle : 0);
}

interface Diagram {
  readonly nodes: readonly Node[];
  readonly lines: readonly Line[];
}

function costOfLine(line: Line, { nodes, lines }: Diagram): number {
  const { one, other } = line;
  const length = Math.max(line.right - line.left, 2 * (line.bottom - line.top));
  let cost = length * COST.length + Math.max(0, 6 - length) * COST.shortLine;
  if (length < 4) cost += COST.hiddenLine;
  if ((one.y - other.y) * (one.home.y - other.home.y) < 0) cost += COST.reversed;
  const offset = (one.width - other.width) / 2;
  if ((one.x - other.x + offset) * (one.home.x - other.home.x + offset) < -12)
    cost += COST.reversed;
  for (const node of nodes)
    if (node !== one && node !== other && grazes(line, node)) cost += COST.throughLabel;
  for (const each of lines) if (each !== line) cost += clash(line, each);
  return cost;
}

/** All the costs that moving this label could change. It gives up once they pass `limit`. */
function costOf(node: Node, diagram: Diagram, pull: number, limit: number): number {
  const { x, y, home } = node;
  // A label with no lines has only its place to say what it names.
  const weight = node.lines.length === 0 ? COST.drifting : COST.straying * pull;
  let cost = ((x - home.x) ** 2 + 4 * (y - home.y) ** 2) * weight;
  for (const other of diagram.nodes) {
    if (other === node || Math.abs(other.y - y) > 1) continue;
    const free = across(node, other);
    if (other.y !== y) cost += free < 1 ? COST.crowding : 0;
    else cost += free < 2 ? COST.overlap : free < 5 ? COST.crowding : 0;
  }
  if (cost > limit) return cost;
  for (const line of diagram.lines)
    if (line.one !== node && line.other !== node && grazes(line, node)) cost += COST.throughLabel;
  for (const line of node.lines) if (cost <= limit) cost += costOfLine(line, diagram);
  return cost;
}

function move(node: Node, x: number, y: number): void {
  node.x = x;
  node.y = y;
  for (const line of node.lines) {
    const { one, other, from, to } = line;
    from.x = columnFacing(one, other);
    from.y = one.y;
    to.x = columnFacing(other, one);
    to.y = other.y;
    line.left = Math.min(from.x, to.x);
    line.right = Math.max(from.x, to.x);
    line.top = Math.min(from.y, to.y);
    line.bottom = Math.max(from.y, to.y);
  }
}

function isReadable({ nodes, lines }: Diagram): boolean {
  return nodes.every(
    (node) =>
      nodes.every((other) => other === node || other.y !== node.y || across(node, other) > 1) &&
      lines.every((line) =>
        node.lines.includes(line)
          ? line.right - line.left > 2 || line.bottom - line.top > 1
          : !grazes(line, node),
      ),
  );
}

/**
 * Moves each label from where it is wanted to where it reads best, by simulated annealing. The same labels always
 * get the same places. Returns nothing if two would touch, or a line would be lost under a label.
 */
export function arrange(
  wanted: readonly LabelSpot[],
  links: readonly LabelPair[],
  { width, height }: Size,
): LabelSpot[] | undefined {
  const column = (x: number, wide: number): number => clamp(Math.round(x), 1, width - wide - 1);
  const row = (y: number): number => clamp(Math.round(y), 0, height - 1);
  if (wanted.some((slot) => slot.width + 2 > width)) return undefined;
  const nodes = wanted.map((slot): Node => {
    const home = { x: column(slot.x, slot.width), y: row(slot.y) };
    return { x: home.x, y: home.y, width: slot.width, home, lines: [] };
  });
  const lines = links.map((link): Line => {
    const [one, other] = [at(nodes, link[0]), at(nodes, link[1])];
    const [from, to] = lineEnds(one, other);
    const line = { one, other, from, to, left: 0, right: 0, top: 0, bottom: 0 };
    for (const node of [one, other]) node.lines.push(line);
    return line;
  });
  for (const node of nodes) move(node, node.x, node.y);
  const diagram = { nodes, lines };

  let seed = 1;
  const random = (): number => (seed = (seed * 48_271) % 0x7fffffff) / 0x7fffffff;

  function shake(node: Node, heat: number, pull: number): void {
    let cost = costOf(node, diagram, pull, Infinity);
    // A label that is in trouble looks harder for a way out.
    const tries = TRIES_A_ROUND * (cost > COST.throughLabel ? 4 : 1);
    for (let attempt = 0; attempt < tries; attempt++) {
      const { x, y } = node;
      const reach = attempt % 3 === 0 ? 14 : 4;
      const limit = cost - heat * Math.log(random());
      const newX = column(x + (2 * random() - 1) * reach, node.width);
      move(node, newX, row(y + ((2 * random() - 1) * reach) / 3));
      const tried = costOf(node, diagram, pull, limit);
      if (tried <= limit) cost = tried;
      else move(node, x, y);
    }
  }

  for (const { heat, rounds, pull } of SHAKINGS) {
    for (let round = 0; round < rounds; round++)
      for (const node of nodes) shake(node, heat ** (1 - round / rounds), pull);
    if (isReadable(diagram)) return nodes;
  }
  return undefined;
}
