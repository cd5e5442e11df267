import type { Fault } from '../../../cartridge/fault.js';
import { quote } from '../../../cartridge/input-error.js';
import { at, best } from '../../../cartridge/lists.js';
import { Atlas } from './atlas.js';
import type { Board, BoardDraft, Continent, Zone } from './board.js';
import { boardFault } from './faults.js';
import { about } from './subjects.js';

const LONGEST_TRIP = 16;

const namesOf = (zones: readonly Zone[]): string[] => zones.map(({ name }) => name);

function listed(names: readonly string[]): string {
  return names.length > 6
    ? `${names.slice(0, 6).join(', ')} and ${names.length - 6} more`
    : names.join(', ');
}

function namedTwice<Place extends Continent | Zone>(
  all: readonly Place[],
  describe: (place: Place) => string,
): Fault[] {
  const byName = new Map<string, Place[]>();
  for (const place of all) {
    const key = place.name.toLowerCase();
    byName.set(key, [...(byName.get(key) ?? []), place]);
  }
  return [...byName.values()].flatMap(([first, ...others]) => {
    if (!first || others.length === 0) return [];
    const [name, places] = [first.name, [first, ...others].map(describe)];
    const english = `${listed(places)} share the name ${quote(name)}, so players cannot tell which the phone means. Rename all but one.`;
    return boardFault('name-twice', { ...about([first, ...others]), name, places }, english);
  });
}

/** Where a board that is legal would play badly. With the draft that it was made from, each warning has its row. */
export function advice(board: Board, draft?: BoardDraft): Fault[] {
  const zones = board.zones.map((zone, index) => ({ ...draft?.zones[index], ...zone }));
  const continents = board.continents.map((each, index) => ({
    ...draft?.continents[index],
    ...each,
  }));
  const atlas = Atlas.of(board);
  const continentOf = new Map(board.continents.map(({ id, name }) => [id, name]));
  const warnings = [
    ...namedTwice(continents, ({ id }) => id),
    ...namedTwice(zones, ({ continent, number }) => `${continentOf.get(continent)} ${number}`),
  ];

  // Zones with the same neighbours are equally far from everywhere else.
  const twins = new Map<string, Zone[]>();
  for (const zone of zones) {
    for (const around of [atlas.neighbours(zone.id), [zone.id, ...atlas.neighbours(zone.id)]]) {
      const key = JSON.stringify(around.sort());
      twins.set(key, [...(twins.get(key) ?? []), zone]);
    }
  }
  for (const alike of [...twins.values()].filter((each) => each.length > 1)) {
    warnings.push(
      boardFault(
        'twins',
        { ...about(alike), zones: namesOf(alike) },
        `no clue from elsewhere can tell ${listed(namesOf(alike))} apart. Give one of them another path.`,
      ),
    );
  }

  const deadEnds = zones.filter(({ id }) => atlas.neighbours(id).length === 1);
  if (deadEnds.length > 0)
    warnings.push(
      boardFault(
        'dead-ends',
        { ...about(deadEnds), zones: namesOf(deadEnds) },
        `there is only one way out of ${listed(namesOf(deadEnds))}, so a closure shuts an agent in. Add a second path.`,
      ),
    );

  const reach = ({ id }: Zone): number => Math.max(...atlas.distancesFrom(id));
  const start = best(zones, reach);
  const longest = reach(start);
  const end = at(zones, atlas.distancesFrom(start.id).indexOf(longest));
  if (longest > LONGEST_TRIP)
    warnings.push(
      boardFault(
        'long-trip',
        { ...about([start, end]), zones: longest, from: start.name, to: end.name },
        `the longest trip, from ${start.name} to ${end.name}, is ${longest} zones, so games will drag. Add jets between far places.`,
      ),
    );
  return warnings;
}
