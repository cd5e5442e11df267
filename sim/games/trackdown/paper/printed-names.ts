import type { Fault } from '../../../../firmware/cartridge/fault.js';
import { quote } from '../../../../firmware/cartridge/input-error.js';
import { entryOf } from '../../../../firmware/cartridge/lists.js';
import type {
  Board,
  BoardDraft,
  Continent,
  Zone,
} from '../../../../firmware/games/trackdown/board/board.js';
import { about } from '../../../../firmware/games/trackdown/board/subjects.js';
import { isInFont } from '../../../paper/font-letters.js';
import { writingFault } from '../files/faults.js';

type Place = Continent | Zone;

/** A continent's name is also printed in capitals. */
const canPrint = (text: string): boolean => isInFont(text + text.toUpperCase());

/** A name without the emoji and signs that the font lacks, or nothing if it lacks a letter. */
function trimmed({ name }: Place): string {
  const rest = name.replace(/[^\p{L}\p{N}\p{M}]|\p{VS}|\u20e3/gu, (sign) =>
    canPrint(sign) ? sign : ' ',
  );
  return canPrint(rest) && /[\p{L}\p{N}]/u.test(rest) ? rest.replace(/\s+/g, ' ').trim() : '';
}

/** For each of these places that cannot be printed as it is, what is left of its name, if that still tells it apart. */
function changedNames(places: readonly Place[]): [Place, string | undefined][] {
  const names = places.map(trimmed);
  return places.flatMap((place, index) => {
    if (canPrint(place.name)) return [];
    const isShared = names.some((other, each) => each !== index && other === names[index]);
    return [[place, (!isShared && names[index]) || undefined]];
  });
}

const namedZones = ({ continents, zones }: Board): Zone[] =>
  zones.filter((zone) =>
    continents.some(
      ({ id, name }) => id === zone.continent && zone.name !== `${name} ${zone.number}`,
    ),
  );

const changesTo = (board: Board): Map<Place, string | undefined> =>
  new Map([...changedNames(board.continents), ...changedNames(namedZones(board))]);

/** The board as the kit's font can print it. `continentWord` goes before the number of a continent with no name left. */
export function withPrintedNames(board: Board, continentWord: string): Board {
  const changes = changesTo(board);
  if (changes.size === 0) return board;
  const nameOf = (place: Place): string | undefined =>
    changes.has(place) ? changes.get(place) : place.name;
  const continents = board.continents.map((continent, index) => ({
    ...continent,
    name: nameOf(continent) ?? `${continentWord} ${index + 1}`,
  }));
  const [named, continentNames] = [
    new Set(namedZones(board)),
    new Map(continents.map(({ id, name }) => [id, name])),
  ];
  const zones = board.zones.map((zone) => ({
    ...zone,
    name:
      (named.has(zone) && nameOf(zone)) ||
      `${entryOf(continentNames, zone.continent)} ${zone.number}`,
  }));
  return { ...board, continents, zones };
}

/** A warning for each name that `withPrintedNames` changes. With the board's draft, each has its row. */
export function printWarnings(board: Board, draft?: BoardDraft): Fault[] {
  return [...changesTo(board)].map(([place, printed]) => {
    const written = 'number' in place ? draft?.zones : draft?.continents;
    return writingFault(
      'unprintable-name',
      {
        ...about([written?.find(({ id }) => id === place.id) ?? place]),
        name: place.name,
        printed,
      },
      `the print kit's font cannot print ${quote(place.name)}, so ${printed ? quote(printed) : 'its number'} stands for it there.`,
    );
  });
}
