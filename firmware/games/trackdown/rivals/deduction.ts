import { at } from '../../../cartridge/lists.js';
import type { Atlas } from '../board/atlas.js';
import { MOST_CONTINENTS, MOST_ZONES } from '../board/check-places.js';
import type { Clue, Signs } from '../rules/state.js';

/** Zones, by their positions in `board.zones`. */
export type Suspects = readonly number[];

export interface Knowledge {
  readonly mastermind: Suspects;
  /** In the order of the board's continents. */
  readonly covert: readonly Suspects[];
}

function fitting(atlas: Atlas, suspects: Suspects, clue: Clue): Suspects {
  const from = atlas.distancesFrom(clue.zone);
  if (clue.kind !== 'pointer') return suspects.filter((zone) => from[zone] === clue.distance);
  const onward = atlas.distancesFrom(clue.towards);
  return suspects.filter((zone) =>
    clue.towards === clue.zone ? from[zone] === 0 : at(onward, zone) < at(from, zone),
  );
}

/** Where the Mastermind and each Covert Agent can still be, given only these clues and signs. */
export function deduce(
  atlas: Atlas,
  start: string,
  clues: readonly Clue[],
  signs?: Signs,
): Knowledge {
  let { mastermind } = atlas.hideouts(start);
  const covert = [...atlas.hideouts(start).covert];
  for (const clue of clues) {
    const continent = atlas.continentOf(atlas.index(clue.zone));
    if (clue.kind === 'covert') covert[continent] = fitting(atlas, at(covert, continent), clue);
    else mastermind = fitting(atlas, mastermind, clue);
  }
  for (const miss of signs?.misses ?? [])
    mastermind = mastermind.filter((zone) => zone !== atlas.index(miss.zone));
  // A reward means a find at one of the places where that agent had just ended a turn.
  for (const { stops } of signs?.rewards ?? []) {
    const zones = stops.map((stop) => atlas.index(stop));
    const continent = atlas.continentOf(at(zones, 0));
    covert[continent] = at(covert, continent).filter((zone) => zones.includes(zone));
  }
  return { mastermind, covert };
}

/** What each possible distance clue, taken at this zone, would leave. */
export function outcomes(atlas: Atlas, zone: string, suspects: Suspects): Map<number, number[]> {
  const from = atlas.distancesFrom(zone);
  const left = new Map<number, number[]>();
  for (const suspect of suspects) {
    const distance = at(from, suspect);
    const group = left.get(distance);
    if (group) group.push(suspect);
    else left.set(distance, [suspect]);
  }
  return left;
}

/** Counts by distance, reused so that nothing is allocated. It is all zeros between calls. */
const alike = new Int16Array(MOST_CONTINENTS * MOST_ZONES);

/** How many suspects a distance clue would leave on average, given the distances from where it is taken. */
export function expectedLeft(from: Int16Array, suspects: Suspects): number {
  // The sum of the squares of the sizes of `outcomes`: each suspect adds the next odd number.
  let squares = 0;
  for (const suspect of suspects) {
    const distance = from[suspect] ?? 0;
    const before = alike[distance] ?? 0;
    alike[distance] = before + 1;
    squares += 2 * before + 1;
  }
  for (const suspect of suspects) alike[from[suspect] ?? 0] = 0;
  return squares / suspects.length;
}

export function nearest(atlas: Atlas, zone: string, suspects: Suspects): number {
  const from = atlas.distancesFrom(zone);
  let closest = at(suspects, 0);
  for (const suspect of suspects) if (at(from, suspect) < at(from, closest)) closest = suspect;
  return closest;
}
