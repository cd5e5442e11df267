import { sum } from '../../../firmware/cartridge/lists.js';
import { type Shape, group } from '../../paper/drawing.js';
import { type Point, apart } from '../../paper/geometry.js';
import { toSvg } from '../../paper/svg.js';
import { element } from '../dom.js';

/** A piece's art is drawn round the origin, with this radius. */
export const PIECE_RADIUS = 10;
const SIDE = 24;

export interface Piece {
  readonly id: string;
  /** The zone or square that it is on. */
  readonly place: string;
  readonly at: Point;
  readonly radius: number;
  readonly shapes: readonly Shape[];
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

/** The things that stand on a map, each of which walks to its new place. */
export class Pieces {
  readonly node = element('div', { class: 'pieces' });
  readonly #standing = new Map<string, { node: HTMLElement; piece: Piece; art: string }>();

  /** In pixels for each unit of the art. */
  setScale(scale: number): void {
    this.node.style.setProperty('--scale', `${scale}`);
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
      const node = old?.node ?? this.node.appendChild(element('div', { 'data-piece': id }));
      const art = toSvg([group({ x: SIDE / 2, y: SIDE / 2 }, piece.shapes)], SIDE, SIDE);
      if (art !== old?.art) node.innerHTML = art;
      node.classList.toggle('up', isUp);
      this.#standing.set(id, { node, piece, art });
      if (old?.piece.place === place && old.piece.radius === radius && !apart(old.piece.at, at))
        continue;
      node.dataset.place = place;
      const side = (SIDE * radius) / PIECE_RADIUS;
      const [left, top, width] = [at.x - side / 2, at.y - side / 2, side].map(onScreen);
      Object.assign(node.style, { left, top, width, height: width });
      if (old && !isStill()) walk(node, old.piece, piece);
    }
  }
}
