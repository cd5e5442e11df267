import { at } from '../../../cartridge/lists.js';
import type { Agent, Level } from '../../../cartridge/seating/agents.js';
import { Atlas } from '../board/atlas.js';
import { type Clue, type Signs, isMove } from '../rules/state.js';
import type { Dossier, TrackdownView } from '../view.js';
import { type Knowledge, deduce, subjectOf } from './deduction.js';

export interface Temper {
  /** How many clues about the Mastermind it keeps in mind, and about each Covert Agent. */
  readonly memory: readonly [mastermind: number, covert: number];
  /** Reads rivals' rewards and failed captures, and stops where a clue would tell most. */
  readonly shrewd: boolean;
  /** How far whim sways its choice of zone, in moves. */
  readonly whim: number;
}

export const TEMPERS: Readonly<Record<Level, Temper>> = {
  rookie: { memory: [3, 1], shrewd: false, whim: 6.5 },
  agent: { memory: [Infinity, Infinity], shrewd: false, whim: 2.8 },
  expert: { memory: [Infinity, Infinity], shrewd: true, whim: 0.05 },
};

/** Roughly how many more moves its aim would take from here. Lower is better. */
export type Cost = (zone: string) => number;

export interface Aim {
  /** It is after the Mastermind, and not a Covert Agent. */
  readonly hunting: boolean;
  readonly captures: boolean;
}

/** What a player makes of their view. */
export interface Mind {
  readonly atlas: Atlas;
  readonly view: TrackdownView;
  readonly dossier: Dossier;
  readonly temper: Temper;
  readonly knows: Knowledge;
  /** By continent. */
  readonly found: readonly boolean[];
  /** The continent that must be left to collect a reward, or -1. */
  readonly owedOn: number;
  /** By aim, as far as they have been worked out from this knowledge. */
  readonly costs: { mastermind?: Cost; cards?: Cost };
}

function remembered(
  atlas: Atlas,
  clues: readonly Clue[],
  [mastermind, covert]: Temper['memory'],
): readonly Clue[] {
  if (mastermind === Infinity) return clues;
  // Losing track of a flight would leave it sure of something false.
  const kept = clues.filter((clue) => !isMove(clue));
  return clues.filter(
    (clue) =>
      isMove(clue) ||
      kept
        .slice(kept.indexOf(clue) + 1)
        .filter((later) => subjectOf(atlas, later) === subjectOf(atlas, clue)).length <
        (clue.kind === 'covert' ? covert : mastermind),
  );
}

type Conclusions = Pick<Mind, 'atlas' | 'temper' | 'knows' | 'found' | 'owedOn' | 'costs'> & {
  readonly signs: Signs;
  readonly clues: readonly Clue[];
};

/** Clues change once a turn at most, so each agent's last conclusions serve several actions. */
const concluded = new Map<Agent, Conclusions>();

function conclude(view: TrackdownView, { agent, clues }: Dossier, temper: Temper): Conclusions {
  const { board, signs, start } = view;
  const atlas = Atlas.of(board);
  const continentOf = (zone: string): number => atlas.continentOf(atlas.index(zone));
  const found = board.continents.map(() => false);
  for (const clue of clues)
    if (clue.kind === 'covert' && clue.distance === 0) found[continentOf(clue.zone)] = true;
  const isPaid = (continent: number): boolean =>
    signs.rewards.some(
      (reward) => reward.agent === agent && continentOf(at(reward.stops, 0)) === continent,
    );
  // Even a rookie remembers where a capture failed.
  const read = temper.shrewd ? signs : { rewards: [], misses: signs.misses };
  const knows = deduce(atlas, start, remembered(atlas, clues, temper.memory), read);
  return {
    atlas,
    temper,
    signs,
    clues,
    knows,
    found,
    owedOn: found.findIndex((isFound, continent) => isFound && !view.hunt && !isPaid(continent)),
    costs: {},
  };
}

export function mindOf(view: TrackdownView, dossier: Dossier, temper: Temper): Mind {
  let known = concluded.get(dossier.agent);
  if (known?.clues !== dossier.clues || known.signs !== view.signs || known.temper !== temper)
    concluded.set(dossier.agent, (known = conclude(view, dossier, temper)));
  const { atlas, knows, found, owedOn, costs } = known;
  return { atlas, view, dossier, temper, knows, found, owedOn, costs };
}
