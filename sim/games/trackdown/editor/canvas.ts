import { at, best } from '../../../../firmware/cartridge/lists.js';
import type { Path } from '../../../../firmware/games/trackdown/board/board.js';
import { isOnWorldMap } from '../../../../firmware/games/trackdown/board/world.js';
import {
  BLACK,
  type Shape,
  type Typesetter,
  WHITE,
  boldCentred,
  circle,
  group,
  polyline,
  rect,
} from '../../../paper/drawing.js';
import { type Box, type Point, apart, distanceToLine } from '../../../paper/geometry.js';
import { toSvg } from '../../../paper/svg.js';
import { element } from '../../../web/dom.js';
import { boxRound } from '../../../web/map/camera.js';
import { GameMap, type Grip } from '../../../web/map/game-map.js';
import { artToolsFor } from '../../../web/pictures.js';
import type { PageWords } from '../../../web/words.js';
import { pathLine } from '../paper/icons.js';
import { coastlines } from '../paper/land.js';
import { MAP } from '../paper/layout.js';
import { CONTINENT_COLOURS, seaAndLand } from '../paper/map-art.js';
import { type DrawnPath, routesOf } from '../paper/routes.js';
import { BLANK, type Drawing, type DrawnZone, thousandths } from './drawing.js';
import type { Remark } from './findings.js';
import { WHOLE_SHEET } from './suggestions.js';

const [PROBLEM, WARNING, PICKED] = ['#e0142f', '#f08c00', '#0a84ff'];

/** A zone by its id, or a path. */
export type Picked = string | Path | undefined;

export interface CanvasParts {
  readonly page: PageWords;
  readonly label: string;
  readonly spell: (name: string) => string;
  /** `at` is from 0 to 1, and is nothing off the sheet. */
  readonly onTap: (hit: { zone?: DrawnZone; path?: Path; at?: Point }) => void;
  readonly mayMove: () => boolean;
  readonly onMove: (zone: DrawnZone, to: Point) => void;
}

const spotOf = ({ x, y }: Point): Point => ({ x: x * MAP.width, y: y * MAP.height });
const placeOf = ({ x, y }: Point): Point => ({
  x: thousandths(x / MAP.width),
  y: thousandths(y / MAP.height),
});

/** The sheet that a board is drawn on. It pans and zooms as a game's map does. */
export class Canvas {
  readonly node: HTMLElement;
  readonly #parts: CanvasParts;
  readonly #map: GameMap;
  readonly #type: Typesetter = artToolsFor(undefined).type;
  readonly #backdrop = element('div', {});
  readonly #ink = element('div', { class: 'ink' });
  #drawing = BLANK;
  #remarks: readonly Remark[] = [];
  #picked: Picked;
  #routes: readonly DrawnPath[] = [];
  #photo: HTMLCanvasElement | undefined;
  #onWorld: boolean | undefined;

  constructor(parts: CanvasParts) {
    this.#parts = parts;
    this.#map = new GameMap({
      words: parts.page,
      onTap: (point, reach) => point && this.#tapped(point, reach),
      grab: (point, reach) => this.#grab(point, reach),
    });
    this.node = this.#map.node;
    this.#map.draw({ ...MAP, shapes: [], margin: 6, most: 8, label: parts.label });
    for (const { style } of [this.#backdrop, this.#ink])
      Object.assign(style, { width: `${MAP.width}px`, height: `${MAP.height}px` });
    this.#map.art.append(this.#backdrop, this.#ink);
  }

  /** Lays it under the drawing, as large as fits. Returns where, from 0 to 1. */
  setPhoto(photo: HTMLCanvasElement | undefined): Box {
    [this.#photo, this.#onWorld] = [photo, undefined];
    if (!photo) return WHOLE_SHEET;
    const scale = Math.min(MAP.width / photo.width, MAP.height / photo.height);
    const [width, height] = [
      (photo.width * scale) / MAP.width,
      (photo.height * scale) / MAP.height,
    ];
    return { x: (1 - width) / 2, y: (1 - height) / 2, width, height };
  }

  show(drawing: Drawing, remarks: readonly Remark[], picked: Picked): void {
    const onWorld = isOnWorldMap(drawing);
    if (onWorld !== this.#onWorld) {
      this.#backdrop.innerHTML = toSvg(seaAndLand(onWorld, coastlines), MAP.width, MAP.height);
      if (this.#photo) this.#backdrop.append(this.#photo);
    }
    const isNew = drawing !== this.#drawing || onWorld !== this.#onWorld;
    [this.#drawing, this.#remarks, this.#picked, this.#onWorld] = [
      drawing,
      remarks,
      picked,
      onWorld,
    ];
    if (isNew) this.#drawInk();
    this.#drawPick();
  }

  lookAt(ids: readonly string[]): void {
    const spots = this.#drawing.zones.filter(({ id }) => ids.includes(id)).map(spotOf);
    const [focus] = spots;
    if (focus) this.#map.follow({ box: boxRound(spots, 50), focus, least: 0, most: 2 });
  }

  /** Over a photograph they are kept small, so that it can be read. */
  get #radius(): number {
    return Math.min(this.#photo ? 5 : 12, 42 / Math.sqrt(this.#drawing.zones.length || 1));
  }

  #nearest(point: Point, within: number): DrawnZone | undefined {
    const near = this.#drawing.zones.filter((zone) => apart(spotOf(zone), point) <= within);
    return near.length > 0 ? best(near, (zone) => -apart(spotOf(zone), point)) : undefined;
  }

  #tapped(point: Point, reach: number): void {
    // Where a tap can also make a zone, one that is merely near another must not be taken for it.
    const zone = this.#nearest(
      point,
      Math.max(1.3 * this.#radius, reach * (this.#parts.mayMove() ? 0.4 : 0.8)),
    );
    const near = this.#routes.filter(({ points }) => distanceToLine(point, points) < reach / 2);
    const path =
      near.length > 0 ? best(near, ({ points }) => -distanceToLine(point, points)).path : undefined;
    const isOnSheet = point.x >= 0 && point.y >= 0 && point.x <= MAP.width && point.y <= MAP.height;
    this.#parts.onTap({ zone, path, at: isOnSheet ? placeOf(point) : undefined });
  }

  /** The zone that is picked is easy to take hold of. Any other must be hit, so that a pan moves none. */
  #grab(point: Point, reach: number): Grip | undefined {
    const loosely = this.#nearest(point, reach);
    const zone = loosely?.id === this.#picked ? loosely : this.#nearest(point, this.#radius);
    if (!zone || !this.#parts.mayMove()) return undefined;
    let to: Point | undefined;
    return {
      move: (finger) => {
        if (!to) this.#drawInk(zone.id);
        to = placeOf(finger);
        this.#map.mark(this.#lifted({ ...zone, ...to }));
      },
      drop: () => to && this.#parts.onMove(zone, to),
    };
  }

  /** Only this is drawn again while a zone is dragged. */
  #lifted(zone: DrawnZone): Shape[] {
    const { zones, paths } = this.#drawing;
    const lines = paths.flatMap(({ from, to, mode }) => {
      const other = zones.find(({ id }) => id === (from === zone.id ? to : to === zone.id && from));
      return other ? pathLine(mode, [spotOf(zone), spotOf(other)], this.#radius * 0.3, false) : [];
    });
    return [...lines, this.#ring(zone, PICKED), this.#disc(zone)];
  }

  #ring(zone: Point, stroke: string, size: number = 1.55): Shape {
    return circle(spotOf(zone), this.#radius * size, { stroke, width: this.#radius * 0.3 });
  }

  #colourFor(isAbout: (remark: Remark) => boolean): string | undefined {
    const remark = this.#remarks.find(isAbout);
    return remark && (remark.isProblem ? PROBLEM : WARNING);
  }

  #disc(zone: DrawnZone): Shape {
    const [spot, radius, type] = [spotOf(zone), this.#radius, this.#type];
    const index = this.#drawing.continents.findIndex(({ id }) => id === zone.continent);
    const fill = at(CONTINENT_COLOURS, index % CONTINENT_COLOURS.length);
    const below = { x: spot.x, y: spot.y + radius * 1.65 };
    const label = type.line(
      this.#parts.spell(zone.name),
      below,
      boldCentred(radius * 0.85, BLACK),
      90,
    );
    const plate =
      label.kind === 'text' && zone.name
        ? [rect(label.box, { fill: WHITE, opacity: 0.8 }, 1), label]
        : [];
    return group({ data: { zone: zone.id } }, [
      ...plate,
      circle(spot, radius * 0.94, { fill, stroke: WHITE, width: radius * 0.13 }),
      type.line(String(zone.number), spot, boldCentred(radius * 1.2, WHITE)),
    ]);
  }

  #badge(zone: DrawnZone): Shape[] {
    const fill = this.#colourFor(({ zones }) => zones.includes(zone.id));
    if (!fill) return [];
    const [{ x, y }, radius] = [spotOf(zone), this.#radius];
    const corner = { x: x + radius * 0.95, y: y - radius * 0.95 };
    return [
      group({ data: { [fill === PROBLEM ? 'problem' : 'warning']: zone.id } }, [
        circle(corner, radius * 0.6, { fill, stroke: WHITE, width: radius * 0.1 }),
        this.#type.line(fill === PROBLEM ? '!' : '?', corner, boldCentred(radius, WHITE)),
      ]),
    ];
  }

  #drawInk(without?: string): void {
    const radius = this.#radius;
    const zones = this.#drawing.zones.filter(({ id }) => id !== without);
    const spots = new Map(zones.map((zone) => [zone.id, spotOf(zone)]));
    this.#routes = routesOf(zones, this.#drawing.paths, spots, radius, this.#onWorld === true);
    const lines = this.#routes.flatMap(({ path, points }) => {
      const stroke = this.#colourFor(({ paths }) => paths.includes(path));
      const glow = stroke ? [polyline(points, { stroke, width: radius, opacity: 0.35 })] : [];
      return [...glow, ...pathLine(path.mode, points, radius * 0.3, false)];
    });
    const marks = [
      ...zones.map((zone) => this.#disc(zone)),
      ...zones.flatMap((zone) => this.#badge(zone)),
    ];
    this.#ink.innerHTML = toSvg([...lines, ...marks], MAP.width, MAP.height);
  }

  #drawPick(): void {
    const picked = this.#picked;
    const width = this.#radius;
    this.#map.mark([
      ...this.#drawing.zones
        .filter(({ id }) => id === picked)
        .map((zone) => this.#ring(zone, PICKED)),
      ...this.#routes
        .filter(({ path }) => path === picked)
        .map(({ points }) => polyline(points, { stroke: PICKED, width, opacity: 0.45 })),
    ]);
  }
}
