import type { Fault } from '../../../cartridge/fault.js';
import { at, best, sum } from '../../../cartridge/lists.js';
import { Atlas } from './atlas.js';
import type { Board, BoardDraft, Continent } from './board.js';
import { checkConnected, checkPaths } from './check-paths.js';
import { MOST_CONTINENTS, MOST_ZONES, checkContinents, checkZones } from './check-places.js';
import { mergeCodes } from './codes.js';
import { BoardError, type BoardFindings, boardFault, inOrder } from './faults.js';
import { UNNAMED, checkedName } from './names.js';
import { about } from './subjects.js';

const checked = new WeakSet<object>();

export interface CheckedBoard {
  readonly board: Board;
  /** What it was made from. */
  readonly draft: BoardDraft;
  readonly warnings: readonly Fault[];
}

function addTo(totals: Float64Array, distances: Int16Array): void {
  for (let zone = 0; zone < totals.length; zone++)
    totals[zone] = (totals[zone] ?? 0) + (distances[zone] ?? 0);
}

/** The continent farthest away by mean path distance; the first listed wins a tie. */
function withOpposites(board: Board): Board {
  const atlas = new Atlas(board);
  const continents = board.continents.map((continent) => {
    if (continent.opposite) return continent;
    const totals = new Float64Array(board.zones.length);
    for (const zone of atlas.zonesIn(continent.id)) addTo(totals, atlas.distancesFrom(zone));
    const meanDistance = ({ id }: Continent): number =>
      sum(atlas.zonesIn(id).map((zone) => at(totals, atlas.index(zone)))) /
      atlas.zonesIn(id).length;
    const others = board.continents.filter((other) => other !== continent);
    return { ...continent, opposite: best(others, meanDistance).id };
  });
  return { ...board, continents };
}

/** Fills in what was left out, or throws a `BoardError` with every problem. It adds to what reading the file found. */
export function checkBoard(
  draft: BoardDraft,
  findings: BoardFindings = { problems: [], warnings: [] },
): CheckedBoard {
  const refuse = (fault: Fault): never => {
    throw new BoardError({ ...findings, problems: [...findings.problems, fault] });
  };
  if (draft.continents.length > MOST_CONTINENTS) {
    refuse(
      boardFault(
        'too-many-continents',
        {
          ...about(draft.continents.slice(MOST_CONTINENTS)),
          count: draft.continents.length,
          limit: MOST_CONTINENTS,
        },
        `the board has ${draft.continents.length} continents, and the limit is ${MOST_CONTINENTS}. Merge some, and check that each is always spelt the same way.`,
      ),
    );
  }
  const continents = checkContinents(draft, findings);
  if (draft.zones.length > MOST_CONTINENTS * MOST_ZONES) {
    refuse(
      boardFault(
        'too-many-zones',
        {
          ...about(draft.zones.slice(MOST_CONTINENTS * MOST_ZONES)),
          count: draft.zones.length,
          limit: MOST_CONTINENTS * MOST_ZONES,
        },
        `the board has ${draft.zones.length} zones, and the limit is ${MOST_ZONES} in each of ${MOST_CONTINENTS} continents.`,
      ),
    );
  }
  const zones = checkZones(draft, continents, findings);
  const [paths, meant] = checkPaths(draft, zones, findings);
  if (findings.problems.length <= 200) checkConnected(draft, zones, meant, findings);
  const codes = mergeCodes(draft.codes, findings);
  const name = checkedName(draft, UNNAMED, findings);
  if (findings.problems.length > 0) throw new BoardError(findings);
  const board = withOpposites({ name, continents, zones, paths, codes });
  checked.add(board);
  return { board, draft, warnings: inOrder(findings.warnings) };
}

export function isChecked(data: unknown): data is Board {
  return data instanceof Object && checked.has(data);
}
