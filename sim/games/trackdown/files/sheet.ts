import { InputError, quote } from '../../../../firmware/cartridge/input-error.js';
import { entryOf } from '../../../../firmware/cartridge/lists.js';
import {
  MOST_CONTINENTS,
  MOST_ZONES,
} from '../../../../firmware/games/trackdown/board/check-places.js';
import type {
  BoardDraft,
  DraftCode,
  DraftContinent,
  DraftZone,
} from '../../../../firmware/games/trackdown/board/board.js';
import type { BoardFindings } from '../../../../firmware/games/trackdown/board/faults.js';
import { about } from '../../../../firmware/games/trackdown/board/subjects.js';
import { writingFault } from './faults.js';
import { capitaliser, continentIds, continentKey, isRespelt, lettersOf } from './sheet-names.js';
import { CITIES, REQUIRED, type SheetRow, sheetRows } from './sheet-rows.js';

/** Every path of the largest board, listed both ways, with room to spare. */
const MOST_ROWS = MOST_CONTINENTS * MOST_ZONES * 5;

function zoneNumber(digits: string): number {
  return Number(
    /^'?(\+?\d+([.,]\d*)?(e\+?\d+)?)$/i.exec(digits.normalize('NFKC'))?.[1]?.replace(',', '.'),
  );
}

/** The continents and zones that the rows' ends name. */
class Places {
  readonly continents = new Map<string, DraftContinent & { readonly name: string }>();
  readonly zones = new Map<string, DraftZone>();
  readonly #findings: BoardFindings;
  readonly #continentName: (typed: string) => string;
  readonly #cityName: (typed: string) => string;
  readonly #ids: ReadonlyMap<string, string>;
  readonly #respelt = new Set<string>();

  constructor(rows: readonly SheetRow[], findings: BoardFindings) {
    const column = (kind: string): string[] => [
      ...new Set(rows.flatMap(({ cell }) => [cell(`From ${kind}`), cell(`To ${kind}`)])),
    ];
    this.#findings = findings;
    this.#continentName = capitaliser(column('continent'));
    this.#cityName = capitaliser(column('city'));
    this.#ids = continentIds(column('continent').map(this.#continentName));
  }

  /** One end of a path. Returns its zone's id, if the cells make sense. */
  end({ where, cell }: SheetRow, side: 'From' | 'To'): string | undefined {
    const { problems } = this.#findings;
    const [continentColumn, zoneColumn] = [`${side} continent`, `${side} zone`];
    const [name, found] = [this.#continentName(cell(continentColumn)), cell(zoneColumn)];
    const number = zoneNumber(found);
    for (const column of [continentColumn, zoneColumn].filter((each) => !cell(each)))
      problems.push(
        writingFault('empty-cell', { where, column }, `"${column}" is empty. Fill it in.`),
      );
    if (found && Number.isNaN(number))
      problems.push(
        writingFault(
          'not-a-number',
          { where, column: zoneColumn, found },
          `"${zoneColumn}" should be a whole number, not ${quote(found)}.`,
        ),
      );
    if (!name || Number.isNaN(number)) return undefined;

    const continentId = entryOf(this.#ids, continentKey(name));
    const continent = this.continents.get(continentId) ?? { where, name, id: continentId };
    this.continents.set(continentId, continent);
    this.#noteSpelling({ ...continent, where }, name, continent.name);

    const id = `${continentId}${/\d$/.test(continentId) ? '-' : ''}${number}`;
    const zone = this.zones.get(id) ?? { where, id, number, continent: continentId };
    const here = { ...zone, where };
    const [city, earlier] = [this.#cityName(cell(`${side} city`)), zone.name];
    if (city && earlier && lettersOf(city) !== lettersOf(earlier))
      problems.push(
        writingFault(
          'two-names',
          { ...about([here]), zone: `${name} ${number}`, name: city, earlier },
          `${name} ${number} is called ${quote(city)} here and ${quote(earlier)} above. Use one name.`,
        ),
      );
    else if (city && earlier) this.#noteSpelling(here, city, earlier);
    // A zone stands in the first row that names it.
    this.zones.set(id, city && !earlier ? { ...here, name: city } : zone);
    return id;
  }

  #noteSpelling(place: DraftContinent | DraftZone, name: string, earlier: string): void {
    if (!isRespelt(name, earlier) || this.#respelt.has(name)) return;
    this.#respelt.add(name);
    const english = `${quote(name)} is taken to be the ${quote(earlier)} above. Spell them alike, or make them differ more.`;
    this.#findings.warnings.push(
      writingFault('spelt-twice', { ...about([place]), name, earlier }, english),
    );
  }
}

/** A title, a heading or a note is not a path, and needs no word. Anything else that is passed over gets one. */
function isPath(row: SheetRow, { warnings }: BoardFindings): boolean {
  const { where, cell, isAboveHeader, beyond } = row;
  const filled = REQUIRED.filter(cell).length;
  if (!isAboveHeader && beyond.length > 0) {
    const english = `${beyond.slice(0, 5).map(quote).join(', ')} has no heading above it, and is left out.`;
    warnings.push(writingFault('cells-ignored', { where, cells: beyond.slice(0, 5) }, english));
  }
  if (!isAboveHeader && filled >= 2) return true;
  const seemsPath = isAboveHeader
    ? !Number.isNaN(zoneNumber(cell('From zone')) + zoneNumber(cell('To zone')))
    : filled + CITIES.filter(cell).length >= 2 ||
      cell('From continent').split(/[,;|]/).length >= REQUIRED.length;
  if (seemsPath) {
    const english =
      'this row is left out. A path goes below the header, with a continent and a zone at each end and a mode, each in a cell of its own.';
    warnings.push(writingFault('row-ignored', { where }, english));
  }
  return false;
}

function codesIn(rows: readonly SheetRow[], { warnings }: BoardFindings): DraftCode[] {
  return rows.flatMap(({ where, cell, isAboveHeader }) => {
    const [action, code] = [cell('Action'), cell('Code')];
    if (isAboveHeader || (!action && !code)) return [];
    if (action && code) return { where, action, code };
    const english = 'a code needs both "Action" and "Code", so this one is left out.';
    warnings.push(writingFault('half-a-code', { where }, english));
    return [];
  });
}

/** The spreadsheet form: one row for each path. It adds what is wrong with the cells to `findings`. */
export function draftFromSheet(text: string, findings: BoardFindings): BoardDraft {
  const rows = sheetRows(text, findings);
  const pathRows = rows.filter((row) => isPath(row, findings));
  if (pathRows.length > MOST_ROWS)
    throw new InputError(
      writingFault(
        'too-many-rows',
        { where: pathRows[MOST_ROWS]?.where, limit: MOST_ROWS },
        `there are over ${MOST_ROWS} rows, more than the largest board allowed (${MOST_CONTINENTS} continents of ${MOST_ZONES} zones) can need.`,
      ),
    );
  const places = new Places(pathRows, findings);
  const paths = pathRows.flatMap((row) => {
    const [from, to] = [places.end(row, 'From'), places.end(row, 'To')];
    return from && to ? { where: row.where, from, to, mode: row.cell('Mode') } : [];
  });
  const order = new Map([...places.continents.keys()].map((id, index) => [id, index]));
  const zones = [...places.zones.values()].sort(
    (a, b) => entryOf(order, a.continent) - entryOf(order, b.continent) || a.number - b.number,
  );
  return {
    continents: [...places.continents.values()],
    zones,
    paths,
    codes: codesIn(rows, findings),
  };
}
