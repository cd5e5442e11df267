import { at, best } from '../../../../firmware/cartridge/lists.js';
import { Atlas, type Exit } from '../../../../firmware/games/trackdown/board/atlas.js';
import type { Board } from '../../../../firmware/games/trackdown/board/board.js';
import type { Notebook } from '../../../../firmware/games/trackdown/rivals/notebook.js';
import { isMove } from '../../../../firmware/games/trackdown/rules/state.js';
import { isClosed } from '../../../../firmware/games/trackdown/rules/travel.js';
import { type Mode, NEEDS_OPEN } from '../../../../firmware/games/trackdown/terms.js';
import type { TrackdownView } from '../../../../firmware/games/trackdown/view.js';
import { BLACK, type Shape, polyline } from '../../../paper/drawing.js';
import { type Point, apart, between, distanceToLine } from '../../../paper/geometry.js';
import type { ArtTools } from '../../../paper/kit.js';
import { boxRound } from '../../../web/map/camera.js';
import type { GameMap } from '../../../web/map/game-map.js';
import type { Piece } from '../../../web/map/pieces.js';
import { A_CHOICE } from '../../../web/map/pins.js';
import { PINK, pawn } from '../../../web/map/tokens.js';
import { type Chart, chart } from '../paper/chart.js';
import { MAP, type PlacedBoard } from '../paper/layout.js';
import { type Coastlines, mapArt } from '../paper/map-art.js';
import type { TrackdownPaperWords } from '../words.js';
import { FreeSpots } from './free-spots.js';
import {
  MISS_TOKEN,
  clueToken,
  foundToken,
  moreSuspects,
  pointToken,
  suspectArc,
  suspectHalo,
  trapToken,
  wayRing,
} from './tokens.js';

/** What is drawn besides the view itself. */
export interface Extras {
  /** The ways that can be taken now. */
  readonly ways: readonly Exit[];
  readonly chosen: Mode | undefined;
  readonly suspects: Notebook | undefined;
  /** One agent's whole route. */
  readonly route: readonly string[];
}

/** A zone's radius in pixels: the least when following, the least at which names can be read, the most when following, and the most of all. */
const [SMALLEST, READABLE, ROOMY, CLOSEST] = [12, 14.5, 19, 36];

/** In a manhunt, pink is for the Mastermind's own trail. */
const TEAM = '#0b5cff';

type Token = Omit<Piece, 'at'>;

/** The kit's own map, with the game on it. */
export class BoardPicture {
  readonly board: Board;
  readonly #map: GameMap;
  readonly #tools: ArtTools<TrackdownPaperWords>;
  readonly #plan: Chart;
  #closed = '';

  constructor(
    map: GameMap,
    board: PlacedBoard,
    tools: ArtTools<TrackdownPaperWords>,
    label: string,
    coastlines: Coastlines,
  ) {
    [this.#map, this.board, this.#tools] = [map, board, tools];
    const plan = (this.#plan = chart(board, tools));
    const shapes = [mapArt(board, plan, tools, coastlines)];
    map.draw({ ...MAP, shapes, margin: plan.radius, most: CLOSEST / plan.radius, label });
  }

  show(view: TrackdownView, { ways, chosen, suspects, route }: Extras): void {
    const { radius } = this.#plan;
    const free = new FreeSpots(this.#plan);
    // Secrets come last, so that nothing which stays on the map has made room for one.
    const pieces = [...this.#publicTokens(view), ...this.#clueTokens(view)].map((token) => ({
      ...token,
      at: free.beside(this.#spot(token.place), token.radius),
    }));
    this.#map.pieces.show(pieces);
    const far = moreSuspects(this.#tools.type);
    const sights = [
      ...ways.map(({ to }) => ({ at: this.#spot(to), shapes: A_CHOICE })),
      ...((view.hunt && suspects?.mastermind) ?? []).map((zone) => ({
        at: this.#spot(zone),
        shapes: far,
      })),
    ];
    this.#map.mark(
      [
        ...this.#route(route, view.hunt ? TEAM : PINK),
        ...this.#route(view.revealed?.trail ?? [], PINK),
        ...((view.hunt && suspects?.mastermind) ?? []).map((zone) =>
          suspectHalo(this.#spot(zone), radius),
        ),
        ...pieces.map((piece) => this.#stem(piece)),
        ...(['covert', 'mastermind'] as const).flatMap((who) =>
          (suspects?.[who] ?? []).flatMap((zone) => suspectArc(this.#spot(zone), radius, who)),
        ),
        ...ways.flatMap(({ mode, to }) => wayRing(this.#spot(to), radius, mode === chosen)),
      ],
      sights,
    );
    this.#dimClosed(view);
    if (!view.hunt || !view.revealed) return this.#follow(view.current.zone, suspects);
    const trail = view.revealed.trail.map((zone) => this.#spot(zone));
    const focus = this.#spot(view.revealed.mastermind);
    this.#map.follow({ box: boxRound(trail, radius * 4), focus, least: 0, most: ROOMY / radius });
  }

  /** The way from this zone that a finger is on, by its path or its end. Otherwise, whether it is on any zone. */
  wayAt(from: string, point: Point, reach: number): Mode | boolean {
    const { spots, radius } = this.#plan;
    const exits = Atlas.of(this.board).exits(from);
    const [zone, spot] = best([...spots], ([, each]) => -apart(each, point));
    const gap = ({ mode, to }: Exit): number =>
      Math.min(...this.#legs(from, to, mode).map((leg) => distanceToLine(point, leg)));
    const isOnZone = apart(spot, point) <= radius * 1.2;
    const isNearZone = isOnZone || apart(spot, point) <= reach;
    const toIt = isNearZone ? exits.filter(({ to }) => to === zone) : [];
    const near = toIt.length > 0 || isOnZone ? toIt : exits.filter((exit) => gap(exit) <= reach);
    return near.length > 0 ? best(near, (exit) => -gap(exit)).mode : isNearZone && zone !== from;
  }

  #spot(zone: string): Point {
    return this.#plan.spots.get(zone) ?? { x: 0, y: 0 };
  }

  /** The drawn path from one zone to the next. One that goes round the world has two legs. */
  #legs(from: string, to: string, mode?: Mode): (readonly Point[])[] {
    const joining = this.#plan.routes.filter(({ path }) =>
      [from, to].every((zone) => zone === path.from || zone === path.to),
    );
    const [start, end] = [this.#spot(from), this.#spot(to)];
    const legs = joining
      .filter(({ path }) => path.mode === (mode ?? at(joining, 0).path.mode))
      .map(({ points }) => (apart(at(points, 0), end) < 1e-6 ? points.toReversed() : points));
    return legs.toSorted((a, b) => apart(at(a, 0), start) - apart(at(b, 0), start));
  }

  #publicTokens({ movers, current, traps, signs, revealed, hunt }: TrackdownView): Token[] {
    const { type, words } = this.#tools;
    const marker = (id: string, place: string, shapes: readonly Shape[]): Token => ({
      id: `${id} ${place}`,
      place,
      shapes,
      radius: this.#plan.radius * 0.75,
    });
    const seen = revealed?.mastermind ?? hunt?.heldIn;
    return [
      ...movers.map(({ agent, zone }) => ({
        id: agent,
        kind: 'player' as const,
        place: zone,
        radius: this.#plan.radius * 0.85,
        shapes: pawn(type, agent, words.agents[agent]),
        isUp: agent === current.agent,
        route: (from: string) => this.#legs(from, zone),
      })),
      ...(seen ? [marker('mastermind', seen, foundToken('mastermind'))] : []),
      ...(revealed?.covert ?? hunt?.met ?? []).map((zone) =>
        marker('covert', zone, foundToken('covert')),
      ),
      ...traps.map(({ agent, zone }) => marker(`trap ${agent}`, zone, trapToken(agent))),
      ...signs.misses.map(({ zone }) => marker('miss', zone, MISS_TOKEN)),
    ];
  }

  /** Each distance, beside the zone that it was measured from. Those to a Covert Agent go once he is found, and those to the Mastermind when he moves. */
  #clueTokens({ dossier, revealed, hunt }: TrackdownView): Token[] {
    const all = revealed ? [] : (dossier?.clues ?? []);
    const moved = all.findLastIndex(isMove);
    const clues = all.flatMap((clue, index) =>
      clue.kind === 'covert' || (clue.kind === 'distance' && index > moved) ? clue : [],
    );
    const continentOf = (zone: string): string => Atlas.of(this.board).zone(zone).continent;
    const found = clues.flatMap(({ kind, zone, distance }) =>
      kind === 'covert' && distance === 0 ? [continentOf(zone)] : [],
    );
    const radius = this.#plan.radius * 0.75;
    const pointers = all.slice(moved + 1).flatMap((clue) => {
      if (clue.kind !== 'pointer') return [];
      const { zone, towards } = clue;
      const [from = this.#spot(zone), to = this.#spot(towards)] =
        this.#legs(zone, towards)[0] ?? [];
      const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
      return { id: `pointer ${zone} ${towards}`, place: zone, shapes: pointToken(turn), radius };
    });
    const distances = clues.flatMap(({ kind, zone, distance }) => {
      const who = kind === 'covert' ? 'covert' : 'mastermind';
      if (who === 'covert' && (distance > 0 || hunt) && found.includes(continentOf(zone)))
        return [];
      const shapes = distance ? clueToken(this.#tools.type, who, `${distance}`) : foundToken(who);
      return { id: `clue ${who} ${zone}`, place: zone, shapes, radius };
    });
    return [...distances, ...pointers];
  }

  /** Ties a piece to its zone. */
  #stem({ at: end, place }: Piece): Shape {
    const [zone, { radius }] = [this.#spot(place), this.#plan];
    const start = between(zone, end, radius / (apart(zone, end) || 1));
    return polyline([start, end], { stroke: BLACK, width: radius * 0.2 });
  }

  #route(zones: readonly string[], stroke: string): Shape[] {
    const paint = { stroke, width: this.#plan.radius * 0.7, opacity: 0.35 };
    return zones.slice(1).flatMap((to, index) => {
      const from = at(zones, index);
      const legs = this.#legs(from, to);
      return legs.length > 0
        ? legs.map((leg) => polyline(leg, paint))
        : polyline([this.#spot(from), this.#spot(to)], { ...paint, dash: [0.1, 7] });
    });
  }

  #dimClosed({ closures }: TrackdownView): void {
    const closed = JSON.stringify(closures);
    if (closed === this.#closed) return;
    this.#closed = closed;
    for (const path of this.#map.art.querySelectorAll<SVGElement>('[data-mode]'))
      path.classList.toggle('closed', isClosed(closures, NEEDS_OPEN[path.dataset.mode as Mode]));
  }

  /** It draws back a little for the zones that a notebook has marked, the Mastermind's first. */
  #follow(zone: string, suspects: Notebook | undefined): void {
    const [focus, { radius }] = [this.#spot(zone), this.#plan];
    const marked = (suspects?.mastermind.length ? suspects.mastermind : suspects?.covert) ?? [];
    const spots = [...Atlas.of(this.board).neighbours(zone), ...marked]
      .map((each) => this.#spot(each))
      .filter((spot) => apart(spot, focus) < MAP.width / 3);
    const least = (marked.length > 0 ? SMALLEST : READABLE) / radius;
    const box = boxRound([focus, ...spots], radius * (marked.length > 0 ? 2 : 3));
    this.#map.follow({ box, focus, least, most: ROOMY / radius });
  }
}
