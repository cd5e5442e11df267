import { best, sum } from '../../../../firmware/cartridge/lists.js';
import { ISLANDS } from '../../../../firmware/games/trackdown/board/islands.js';
import { tidyName } from '../../../../firmware/games/trackdown/board/names.js';
import { WORLD } from '../../../../firmware/games/trackdown/board/world.js';
import { type Box, type Point, apart } from '../../../paper/geometry.js';
import { MAP } from '../paper/layout.js';
import { CITIES, type City } from './cities.js';
import {
  type Drawing,
  type DrawnContinent,
  type DrawnZone,
  inContinent,
  newZoneId,
  withZone,
} from './drawing.js';

export const WHOLE_SHEET: Box = { x: 0, y: 0, width: 1, height: 1 };

export const REAL_CONTINENTS: readonly DrawnContinent[] = WORLD.continents.map(({ id, name }) => ({
  id,
  name,
}));

const keyOf = (name: string): string =>
  name
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

const between = (one: Point, other: Point): number =>
  apart(
    { x: one.x * MAP.width, y: one.y * MAP.height },
    { x: other.x * MAP.width, y: other.y * MAP.height },
  );

/** A name that the phone can say. `name` is what a board holds, and `shown` how this language spells it. */
interface Sayable {
  readonly name: string;
  readonly shown: string;
  readonly city?: City;
}

/** Guesses what a new zone is, from the names that the phone can say in one language. */
export class Suggestions {
  readonly all: readonly Sayable[];
  /** Where a map of the world would lie on the sheet: under the photograph, if there is one. */
  frame: Box = WHOLE_SHEET;
  readonly #byKey = new Map<string, Sayable>();

  /** Each of `spellings` has a city's own name in this language first. */
  constructor(spell: (name: string) => string, spellings: readonly (readonly string[])[]) {
    const entry = (english: string, city?: City): Sayable => {
      const others = spellings.find((names) => names.includes(english)) ?? [];
      const isBuiltIn = !city || WORLD.zones.some(({ name }) => name === english);
      const name = isBuiltIn ? english : (others[0] ?? english);
      const sayable = { name, shown: spell(name), city };
      for (const each of [english, sayable.shown, ...others]) this.#byKey.set(keyOf(each), sayable);
      return sayable;
    };
    this.all = [
      ...CITIES.map((city) => entry(city.name, city)),
      ...ISLANDS.zones.map(({ name }) => entry(name)),
    ];
  }

  find(name: string): Sayable | undefined {
    return this.#byKey.get(keyOf(name));
  }

  /** Likeliest first, and none that another zone has. Among places of one's own, the made-up names come first. */
  namesFor(drawing: Drawing, zone: Point & { readonly id: string }): Sayable[] {
    const others = drawing.zones.filter(({ id }) => id !== zone.id);
    const taken = new Set(others.map(({ name }) => this.find(name)));
    const here = this.#onGlobe(others, zone);
    const madeUp = this.#ownContinentNear(drawing, zone) ? 0 : Infinity;
    const distance = ({ city }: Sayable): number => (city ? between(city, here) : madeUp);
    return this.all
      .filter((each) => !taken.has(each))
      .sort((a, b) => distance(a) - distance(b) || 0);
  }

  /** Adds a zone with its likely number, continent and city. */
  place(drawing: Drawing, at: Point): [Drawing, id: string] {
    const zone = { ...at, id: newZoneId(drawing), name: '' };
    const own = this.#ownContinentNear(drawing, zone);
    if (own) return [inContinent(drawing, zone, own), zone.id];
    const [likely] = this.namesFor(drawing, zone);
    const { continent } = likely?.city ?? best(CITIES, (city) => -between(city, at));
    const named = { ...zone, name: likely?.name ?? '' };
    return [inContinent(drawing, named, this.#real(continent)), zone.id];
  }

  /** A real city takes its zone to its own continent, unless that zone is among places of one's own. */
  rename(drawing: Drawing, zone: DrawnZone, typed: string): Drawing {
    const { name = tidyName(typed), city } = this.find(typed) ?? {};
    return city && !this.#ownContinentNear(drawing, zone)
      ? inContinent(drawing, { ...zone, name }, this.#real(city.continent))
      : withZone(drawing, zone, { name });
  }

  #real(id: string): DrawnContinent {
    return best(REAL_CONTINENTS, (each) => Number(each.id === id));
  }

  /** The continent of the nearest zone, which may be this one, unless it is a real continent. */
  #ownContinentNear({ zones, continents }: Drawing, at: Point): DrawnContinent | undefined {
    if (zones.length === 0) return undefined;
    const nearest = best(zones, (zone) => -between(zone, at));
    const continent = continents.find(({ id }) => id === nearest.continent);
    return REAL_CONTINENTS.some(({ name }) => name === continent?.name) ? undefined : continent;
  }

  /** No printed map is drawn as ours is, so the cities that are known already pull a guess their way. */
  #onGlobe(zones: readonly DrawnZone[], at: Point): Point {
    const { x, y, width, height } = this.frame;
    const framed = (point: Point): Point => ({
      x: (point.x - x) / width,
      y: (point.y - y) / height,
    });
    const pulls = zones.flatMap((zone) => {
      const city = this.find(zone.name)?.city;
      return city ? { city, from: framed(zone), weight: 1 / (1 + between(zone, at)) ** 3 } : [];
    });
    const total = sum(pulls.map(({ weight }) => weight)) || 1;
    const along = (axis: 'x' | 'y'): number =>
      framed(at)[axis] +
      sum(pulls.map(({ city, from, weight }) => weight * (city[axis] - from[axis]))) / total;
    return { x: along('x'), y: along('y') };
  }
}
