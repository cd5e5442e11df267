import { at, best } from '../../../cartridge/lists.js';
import { Atlas } from '../board/atlas.js';
import type { Dossier, TrackdownView } from '../view.js';
import { type Suspects, nearest, subjectOf } from './deduction.js';
import { type Mind, TEMPERS, mindOf } from './mind.js';

/** What an agent's own clues, and the captures that have failed, leave open. */
export interface Notebook {
  /** Empty until there is a clue about him, as it would be nearly every zone. */
  readonly mastermind: readonly string[];
  /** On the continents where there is a clue and no find yet. */
  readonly covert: readonly string[];
}

export interface Hint {
  readonly places: number;
  /** The nearest of them. */
  readonly zone: string;
}

/** The one piece of reasoning behind the marks on a map, the spoken hints and the debrief. */
export function reason(view: TrackdownView, dossier: Dossier): Mind {
  return mindOf(view, dossier, TEMPERS.agent);
}

function idOf({ view }: Mind, zone: number): string {
  return at(view.board.zones, zone).id;
}

export function notebook(view: TrackdownView, dossier: Dossier): Notebook {
  const mind = reason(view, dossier);
  const { atlas, knows, found } = mind;
  const asked = new Set(
    dossier.clues.flatMap((clue) => (clue.kind === 'quiet' ? [] : subjectOf(atlas, clue))),
  );
  const ids = (suspects: Suspects): string[] => suspects.map((zone) => idOf(mind, zone));
  return {
    mastermind:
      asked.has(-1) || 2 * knows.mastermind.length <= view.board.zones.length
        ? ids(knows.mastermind)
        : [],
    covert: knows.covert.flatMap((suspects, continent) =>
      asked.has(continent) && !found[continent] ? ids(suspects) : [],
    ),
  };
}

/** Whether a screen marks the notebook's zones until it is told otherwise. */
export function isMarkedFor({ hunt }: TrackdownView, { help }: Dossier): boolean {
  return hunt !== undefined || help !== 'none';
}

/** The nearest zone of each other continent, in the board's order. */
export function waysOut({ board, current }: TrackdownView): string[] {
  const atlas = Atlas.of(board);
  return board.continents
    .filter(({ id }) => id !== atlas.zone(current.zone).continent)
    .map(({ id }) => best(atlas.zonesIn(id), (zone) => -atlas.distance(current.zone, zone)))
    .sort((a, b) => atlas.index(a) - atlas.index(b));
}

/** For the agent whose turn is ending: where to look here, the way out, and where the Mastermind may be. */
export function hints(
  view: TrackdownView,
  dossier: Dossier,
): { covert?: Hint; exit: string; mastermind?: Hint } {
  const mind = reason(view, dossier);
  const { atlas, knows, found } = mind;
  const { zone } = view.current;
  const here = atlas.continentOf(atlas.index(zone));
  const hint = (suspects: Suspects): Hint => ({
    places: suspects.length,
    zone: idOf(mind, nearest(atlas, zone, suspects)),
  });
  const exit = best(
    waysOut(view),
    (id) => -atlas.distance(zone, id) - (found[atlas.continentOf(atlas.index(id))] ? 50 : 0),
  );
  return {
    covert: found[here] ? undefined : hint(at(knows.covert, here)),
    exit,
    mastermind: dossier.clues.some(({ kind }) => kind !== 'covert')
      ? hint(knows.mastermind)
      : undefined,
  };
}
