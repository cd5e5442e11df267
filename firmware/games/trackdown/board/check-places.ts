import type { Fault } from '../../../cartridge/fault.js';
import { isNear, quote } from '../../../cartridge/input-error.js';
import type { BoardDraft, Continent, DraftContinent, Zone } from './board.js';
import { type BoardFindings, boardFault, unknownFault } from './faults.js';
import { checkedName } from './names.js';
import { about } from './subjects.js';

export const MOST_CONTINENTS = 12;
export const MOST_ZONES = 99;

/** In a spreadsheet, a continent's name that is misspelt once makes a continent of one zone. */
function smallContinent(
  continent: DraftContinent,
  name: string,
  count: number,
  draft: BoardDraft,
): Fault {
  const others = draft.continents.flatMap((each) =>
    each.name && each.name !== name ? each.name : [],
  );
  const nearest = others.find((other) => isNear(name, other));
  const advice = nearest
    ? `If it is a slip for ${quote(nearest)}, correct it. If not, give it at least 2.`
    : 'Give it at least 2.';
  return boardFault(
    'small-continent',
    { ...about([continent]), name, count, nearest },
    `${name} has too few zones to hide in (${count}). ${advice}`,
  );
}

export function checkContinents(draft: BoardDraft, findings: BoardFindings): Continent[] {
  const { problems } = findings;
  const ids = draft.continents.map(({ id }) => id);
  if (ids.length < 2)
    problems.push(
      boardFault(
        'too-few-continents',
        { ...about(draft.continents), count: ids.length },
        `a board needs at least 2 continents, and this has ${ids.length}. Add another.`,
      ),
    );
  return draft.continents.map((continent, index) => {
    const { id, opposite = '' } = continent;
    const here = about([continent]);
    const name = checkedName(continent, id, findings);
    const zones = draft.zones.filter((zone) => zone.continent === id).length;
    if (ids.indexOf(id) < index)
      problems.push(
        boardFault(
          'continent-id-twice',
          { ...here, id },
          `two continents have the id ${quote(id)}. Change one.`,
        ),
      );
    if (opposite === id)
      problems.push(
        boardFault(
          'own-opposite',
          { ...here, name },
          `${name} cannot be its own opposite. Name another continent.`,
        ),
      );
    if (opposite && !ids.includes(opposite))
      problems.push(unknownFault('continent', continent, opposite, ids, 'opposite continent'));
    if (zones < 2) problems.push(smallContinent(continent, name, zones, draft));
    if (zones > MOST_ZONES)
      problems.push(
        boardFault(
          'large-continent',
          { ...here, name, count: zones, limit: MOST_ZONES },
          `${name} has ${zones} zones, and the limit is ${MOST_ZONES}. Split it.`,
        ),
      );
    return { id, name, opposite };
  });
}

export function checkZones(
  draft: BoardDraft,
  continents: readonly Continent[],
  findings: BoardFindings,
): Zone[] {
  const { problems } = findings;
  const ids = new Set<string>();
  const numbers = new Set<string>();
  return draft.zones.map((zone) => {
    const { id, number, x, y } = zone;
    const here = about([zone]);
    const continent = continents.find((each) => each.id === zone.continent);
    const label = `${continent?.name ?? zone.continent} ${number}`;
    if (!continent)
      problems.push(
        unknownFault(
          'continent',
          zone,
          zone.continent,
          continents.map((each) => each.id),
        ),
      );
    if (!Number.isInteger(number) || number < 1 || number > MOST_ZONES) {
      problems.push(
        boardFault(
          'zone-number',
          { ...here, number, limit: MOST_ZONES },
          `zone numbers are whole numbers from 1 to ${MOST_ZONES}, not ${number}.`,
        ),
      );
    }
    if (ids.has(id))
      problems.push(
        boardFault(
          'zone-id-twice',
          { ...here, id },
          `two zones have the id ${quote(id)}. Change one.`,
        ),
      );
    else if (numbers.has(`${zone.continent} ${number}`))
      problems.push(
        boardFault(
          'zone-number-twice',
          { ...here, name: label },
          `two zones are both ${label}. Renumber one.`,
        ),
      );
    if ((x === undefined) !== (y === undefined))
      problems.push(
        boardFault(
          'half-placed',
          { ...here, name: label },
          `give ${label} both x and y, or neither.`,
        ),
      );
    ids.add(id);
    numbers.add(`${zone.continent} ${number}`);
    const place = x === undefined ? {} : { x, y };
    return {
      id,
      continent: zone.continent,
      number,
      name: checkedName(zone, label, findings),
      ...place,
    };
  });
}
