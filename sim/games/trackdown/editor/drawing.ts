import type {
  Board,
  BoardDraft,
  Codes,
  Path,
} from '../../../../firmware/games/trackdown/board/board.js';
import { checkBoard } from '../../../../firmware/games/trackdown/board/check.js';
import { CODES } from '../../../../firmware/games/trackdown/board/codes.js';
import { UNNAMED } from '../../../../firmware/games/trackdown/board/names.js';
import { isOnWorldMap } from '../../../../firmware/games/trackdown/board/world.js';
import { ACTIONS } from '../../../../firmware/games/trackdown/terms.js';
import { type Point, clamp, extentOf } from '../../../paper/geometry.js';
import { placed } from '../paper/auto-layout.js';

export interface DrawnContinent {
  readonly id: string;
  readonly name: string;
  readonly opposite?: string;
}

/** Its id stays the same while it is drawn, whatever its number. Its name may be empty. */
export interface DrawnZone extends Point {
  readonly id: string;
  readonly continent: string;
  readonly number: number;
  readonly name: string;
}

/** A board that is being drawn, and so may not be playable yet. Each change makes another. */
export interface Drawing {
  readonly name: string;
  readonly continents: readonly DrawnContinent[];
  readonly zones: readonly DrawnZone[];
  readonly paths: readonly Path[];
  /** Only those that have been taught. */
  readonly codes: Partial<Codes>;
}

export const BLANK: Drawing = { name: '', continents: [], zones: [], paths: [], codes: {} };

export const taughtOn = ({ codes }: Board): Partial<Codes> =>
  Object.fromEntries(
    ACTIONS.filter((action) => codes[action] !== CODES[action]).map((action) => [
      action,
      codes[action],
    ]),
  );

export function isUnnamed(
  { continents }: Pick<Drawing, 'continents'>,
  zone: Omit<DrawnZone, 'x' | 'y'>,
): boolean {
  return zone.name === `${continents.find(({ id }) => id === zone.continent)?.name} ${zone.number}`;
}

export function drawingOf(board: Board): Drawing {
  const { name, continents, zones, paths } = placed(board);
  return {
    name: name === UNNAMED ? '' : name,
    continents,
    zones: zones.map((zone) => (isUnnamed(board, zone) ? { ...zone, name: '' } : zone)),
    paths,
    codes: taughtOn(board),
  };
}

export const thousandths = (value: number): number => Math.round(clamp(value, 0, 1) * 1000) / 1000;

/** A continent lasts only while it has a zone. */
function tidied(drawing: Drawing): Drawing {
  const used = new Set(drawing.zones.map(({ continent }) => continent));
  const continents = drawing.continents
    .filter(({ id }) => used.has(id))
    .map(({ opposite, ...rest }) =>
      opposite && used.has(opposite) ? { ...rest, opposite } : rest,
    );
  return { ...drawing, continents };
}

function firstFree<Value>(nth: (count: number) => Value, taken: readonly Value[]): Value {
  let count = 1;
  while (taken.includes(nth(count))) count++;
  return nth(count);
}

export function newContinent({ continents }: Drawing, word: string): DrawnContinent {
  return {
    id: firstFree(
      (count) => (count + 9).toString(36),
      continents.map(({ id }) => id),
    ),
    name: firstFree(
      (count) => `${word} ${continents.length + count}`,
      continents.map(({ name }) => name),
    ),
  };
}

export const newZoneId = ({ zones }: Drawing): string =>
  firstFree(
    (count) => `z${count}`,
    zones.map(({ id }) => id),
  );

/** Adds the zone, or moves it to this continent. It takes the lowest number that is free there. */
export function inContinent(
  drawing: Drawing,
  zone: Omit<DrawnZone, 'continent' | 'number'>,
  continent: DrawnContinent,
): Drawing {
  const { zones, continents } = drawing;
  const old = zones.find(({ id }) => id === zone.id);
  const numbers = zones
    .filter((each) => each.continent === continent.id)
    .map(({ number }) => number);
  const number =
    old?.continent === continent.id ? old.number : firstFree((count) => count, numbers);
  const fresh = { ...zone, continent: continent.id, number };
  return tidied({
    ...drawing,
    continents: continents.some(({ id }) => id === continent.id)
      ? continents
      : [...continents, continent],
    zones: old ? zones.with(zones.indexOf(old), fresh) : [...zones, fresh],
  });
}

/** A zone that is given another's number swaps with it. */
export function withZone(
  drawing: Drawing,
  old: DrawnZone,
  change: Partial<Pick<DrawnZone, 'name' | 'number' | 'x' | 'y'>>,
): Drawing {
  const zones = drawing.zones.map((zone) => {
    if (zone.id === old.id) return { ...zone, ...change };
    const isTaken = zone.continent === old.continent && zone.number === change.number;
    return isTaken ? { ...zone, number: old.number } : zone;
  });
  return { ...drawing, zones };
}

export function withoutZone(drawing: Drawing, gone: string): Drawing {
  return tidied({
    ...drawing,
    zones: drawing.zones.filter(({ id }) => id !== gone),
    paths: drawing.paths.filter(({ from, to }) => from !== gone && to !== gone),
  });
}

export function withContinent(drawing: Drawing, fresh: DrawnContinent): Drawing {
  const continents = drawing.continents.map((each) => (each.id === fresh.id ? fresh : each));
  return { ...drawing, continents };
}

export const isSamePath = (one: Path, { from, to, mode }: Path): boolean =>
  one.mode === mode && [from, to].includes(one.from) && [from, to].includes(one.to);

/** Adds the path, or takes it away if it is there. */
export function toggled(drawing: Drawing, path: Path): Drawing {
  const others = drawing.paths.filter((each) => !isSamePath(each, path));
  return { ...drawing, paths: others.length < drawing.paths.length ? others : [...others, path] };
}

export function draftOf({ name, continents, zones, paths, codes }: Drawing): BoardDraft {
  const taught = Object.entries(codes).map(([action, code]) => ({ action, code }));
  return { name, continents, zones, paths, codes: taught };
}

export const usualZoneId = (continent: string, number: number): string =>
  `${continent}${/\d$/.test(continent) ? '-' : ''}${number}`;

/** Zones that were drawn in one corner are spread over the sheet, in the same shape. */
function fillingTheSheet(zones: readonly DrawnZone[]): readonly DrawnZone[] {
  const { x, y, width, height } = extentOf(zones);
  const scale = 0.86 / Math.max(width, height, 0.01);
  if (scale < 1.1) return zones;
  return zones.map((zone) => ({
    ...zone,
    x: thousandths(0.5 + (zone.x - x - width / 2) * scale),
    y: thousandths(0.5 + (zone.y - y - height / 2) * scale),
  }));
}

/** The board that it makes, with the ids that a spreadsheet would give its zones. Throws if it has a problem. */
export function finished(drawing: Drawing): Board {
  const { board } = checkBoard(draftOf(drawing));
  const ids = new Map(
    drawing.zones.map(({ id, continent, number }) => [id, usualZoneId(continent, number)]),
  );
  const renamed = (id: string): string => ids.get(id) ?? id;
  const zones = isOnWorldMap(board) ? drawing.zones : fillingTheSheet(drawing.zones);
  return checkBoard(
    draftOf({
      ...drawing,
      zones: zones.map((zone) => ({ ...zone, id: renamed(zone.id) })),
      paths: drawing.paths.map(({ from, to, mode }) => ({
        from: renamed(from),
        to: renamed(to),
        mode,
      })),
    }),
  ).board;
}
