import { at } from '../../../cartridge/lists.js';
import type { Atlas } from '../board/atlas.js';
import { MOST_CONTINENTS, MOST_ZONES } from '../board/check-places.js';
import type { Clue, Signs } from '../rules/state.js';
import type { Mode } from '../terms.js';

/** Zones, by their positions in `board.zones`. */
export type Suspects = readonly number[];

export interface Knowledge {
  readonly mastermind: Suspects;
  /** In the order of the board's continents. */
  readonly covert: readonly Suspects[];
}

function moved(atlas: Atlas, from: Suspects, steps: number, modes: readonly Mode[]): Suspects {
  const ends = from.flatMap((zone) => atlas.furthest(at(atlas.board.zones, zone).id, steps, modes));
  return [...new Set(ends)].map((id) => atlas.index(id)).sort((a, b) => a - b);
}

/** Where someone can be after one more clue. A flight moves the suspects with him. */
function fitting(atlas: Atlas, suspects: Suspects, clue: Clue): Suspects {
  if (!('zone' in clue)) {
    const canMove = (zone: number): boolean =>
      atlas.exits(at(atlas.board.zones, zone).id).some(({ mode }) => clue.modes.includes(mode));
    return clue.kind === 'stuck'
      ? suspects.filter((zone) => !canMove(zone))
      : moved(atlas, suspects.filter(canMove), 1, clue.modes);
  }
  const from = atlas.distancesFrom(clue.zone);
  switch (clue.kind) {
    case 'smoke':
      return moved(
        atlas,
        suspects.filter((zone) => at(from, zone) <= 1),
        clue.steps,
        clue.modes,
      );
    case 'pointer': {
      const onward = atlas.distancesFrom(clue.towards);
      return suspects.filter((zone) =>
        clue.towards === clue.zone ? from[zone] === 0 : at(onward, zone) < at(from, zone),
      );
    }
    case 'continent':
      return suspects.filter((zone) => at(atlas.board.zones, zone).continent === clue.continent);
    case 'range':
      return suspects.filter((zone) => from[zone] && at(from, zone) <= clue.near === clue.isNear);
    case 'absent':
    case 'quiet':
      return suspects.filter((zone) => at(from, zone) > Number(clue.kind === 'quiet'));
    case 'trapped':
      return [atlas.index(clue.zone)];
    default:
      return suspects.filter((zone) => from[zone] === clue.distance);
  }
}

const worked = new WeakMap<Clue, readonly [before: Suspects, after: Suspects]>();

/** Each new clue has the whole notebook read again, so the old ones are remembered. */
export function narrowed(atlas: Atlas, suspects: Suspects, clue: Clue): Suspects {
  let known = worked.get(clue);
  if (known?.[0] !== suspects)
    worked.set(clue, (known = [suspects, fitting(atlas, suspects, clue)]));
  return known[1];
}

/** The position of the continent whose Covert Agent a clue is about, or -1 for the Mastermind. */
export function subjectOf(atlas: Atlas, clue: Clue): number {
  return clue.kind === 'covert' ? atlas.continentOf(atlas.index(clue.zone)) : -1;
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
    const continent = subjectOf(atlas, clue);
    if (continent < 0) mastermind = narrowed(atlas, mastermind, clue);
    else covert[continent] = narrowed(atlas, at(covert, continent), clue);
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
