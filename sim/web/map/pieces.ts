import { sum } from '../../../firmware/cartridge/lists.js';
import { type Shape, group } from '../../paper/drawing.js';
import { type Point, apart } from '../../paper/geometry.js';
import { toSvg } from '../../paper/svg.js';
import { element } from '../dom.js';

/** A piece's art is drawn round the origin, with this radius. */
export const PIECE_RADIUS = 10;
const SIDE = 24;
/** However far the map is zoomed out, a piece is 24 px across. */
const LEAST_RADIUS_PX = 12;

export interface Piece {
  readonly id: string;
  /** The zone or square that it is on. */
  readonly place: string;
  readonly at: Point;
  readonly radius: number;
  readonly shapes: readonly Shape[];
  /** A `player` is pointed to when out of sight. A `trail` is so many that it shrinks with the map. */
  readonly kind?: 'player' | 'trail';
  /** It is this piece's turn. */
  readonly isUp?: boolean;
  /** The way here from another place, as legs with a jump between each and the next. */
  readonly route?: (from: string) => readonly (readonly Point[])[];
}

export const isStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** A length on the art, which follows the zoom even in the middle of a walk. */
const onScreen = (length: number): string => `calc(${length}px * var(--scale, 1))`;

function walk(node: HTMLElement, from: Piece, to: Piece): void {
  const route = (from.place === to.place ? undefined : to.route?.(from.place)) ?? [];
  const legs = (route.length > 0 ? route : [[]]).map((leg, index, all) => [
    ...(index === 0 ? [from.at] : []),
    ...leg,
    ...(index === all.length - 1 ? [to.at] : []),
  ]);
  const steps = legs.flatMap((leg) =>
    leg.map((point, index) => ({ point, length: apart(leg[index - 1] ?? point, point) })),
  );
  const total = sum(steps.map(({ length }) => length)) || 1;
  let gone = 0;
  const frames = steps.map(({ point, length }) => ({
    transform: `translate(${onScreen(point.x - to.at.x)}, ${onScreen(point.y - to.at.y)})`,
    offset: Math.min(1, (gone += length) / total),
  }));
  node.animate(frames, {
    duration: Math.min(1200, 250 + (35 * total) / to.radius),
    easing: 'ease-in-out',
  });
}

interface Disc {
  x: number;
  y: number;
  readonly radius: number;
}

/** Pushes any two that overlap apart, until none does. */
function spread(discs: readonly Disc[]): void {
  for (let pass = 0, isCrowded = true; isCrowded && pass < 60; pass++) {
    isCrowded = false;
    for (const [index, one] of discs.entries())
      for (const other of discs.slice(0, index)) {
        const overlap = one.radius + other.radius - apart(one, other);
        if (overlap < 0.2) continue;
        const angle = apart(one, other) ? Math.atan2(one.y - other.y, one.x - other.x) : index;
        const [x, y] = [(Math.cos(angle) * overlap) / 2, (Math.sin(angle) * overlap) / 2];
        [one.x, one.y, other.x, other.y] = [one.x + x, one.y + y, other.x - x, other.y - y];
        isCrowded = true;
      }
  }
}

/** The things that stand on a map, each of which walks to its new place. */
export class Pieces {
  readonly node = element('div', { class: 'pieces' });
  readonly #standing = new Map<string, { node: HTMLElement; piece: Piece; art: string }>();
  #scale = 1;
  /** Where each one is drawn, on the art. */
  #spots: (readonly [Piece, Point])[] = [];

  get players(): (Piece & { readonly at: Point })[] {
    return this.#spots.flatMap(([piece, at]) => (piece.kind === 'player' ? { ...piece, at } : []));
  }

  /** In pixels for each unit of the art. */
  setScale(scale: number): void {
    this.node.style.setProperty('--scale', `${(this.#scale = scale)}`);
    this.#makeRoom();
  }

  show(pieces: readonly Piece[]): void {
    for (const [id, { node }] of this.#standing) {
      if (pieces.some((piece) => piece.id === id)) continue;
      node.remove();
      this.#standing.delete(id);
    }
    for (const piece of pieces) {
      const { id, at, radius, place, isUp = false } = piece;
      const old = this.#standing.get(id);
      const node =
        old?.node ??
        this.node.appendChild(element('div', { 'data-piece': id, 'data-kind': piece.kind }));
      const art = toSvg([group({ x: SIDE / 2, y: SIDE / 2 }, piece.shapes)], SIDE, SIDE);
      if (art !== old?.art) node.innerHTML = art;
      node.classList.toggle('up', isUp);
      this.#standing.set(id, { node, piece, art });
      if (old?.piece.place === place && old.piece.radius === radius && !apart(old.piece.at, at))
        continue;
      node.dataset.place = place;
      Object.assign(node.style, { left: onScreen(at.x), top: onScreen(at.y) });
      if (old && !isStill()) walk(node, old.piece, piece);
    }
    this.#makeRoom();
  }

  #makeRoom(): void {
    const scale = this.#scale;
    const discs = [...this.#standing.values()].map(({ node, piece }) => {
      const radius = Math.max(piece.radius * scale, piece.kind === 'trail' ? 0 : LEAST_RADIUS_PX);
      return { node, piece, radius, x: piece.at.x * scale, y: piece.at.y * scale };
    });
    spread(discs.filter(({ piece }) => piece.kind !== 'trail'));
    for (const { node, piece, radius, x, y } of discs) {
      const side = (SIDE * radius) / PIECE_RADIUS;
      const [left, top] = [x - piece.at.x * scale - side / 2, y - piece.at.y * scale - side / 2];
      const width = `${side}px`;
      Object.assign(node.style, { width, height: width, margin: `${top}px 0 0 ${left}px` });
    }
    this.#spots = discs.map(({ piece, x, y }) => [piece, { x: x / scale, y: y / scale }]);
  }
}
