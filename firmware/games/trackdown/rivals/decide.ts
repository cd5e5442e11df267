import { Chance, stream } from '../../../cartridge/chance.js';
import { at, sum } from '../../../cartridge/lists.js';
import type { Options } from '../options.js';
import { type Closure, type Move, type State, isMove } from '../rules/state.js';
import { isClosed, openExits } from '../rules/travel.js';
import { type Action, type Card, NEEDS_OPEN } from '../terms.js';
import { type TrackdownView, view } from '../view.js';
import { expectedLeft } from './deduction.js';
import { costFor } from './goals.js';
import { type Aim, type Cost, type Mind, TEMPERS, type Temper, mindOf } from './mind.js';
import { hindrance, teamAim, teamCost } from './teammate.js';

interface Plan {
  readonly first: Action;
  readonly cost: number;
}

const TRAP_COST = 3;
/** After this a rival walks into traps, or one on the very zone it needs would hold it off for ever. */
const WARY_ROUNDS = 20;

/** The best zone to end the turn in, and the first step towards it. Shorter trips win ties. */
function bestTrip(
  { atlas, view, dossier, temper }: Mind,
  cost: Cost,
  steps: number,
  closures: readonly Closure[],
  chance: Chance,
): Plan {
  const reached: [zone: string, first: Action, taken: number][] = [[view.current.zone, 'skip', 0]];
  for (const [zone, first, taken] of reached) {
    if (taken === steps) break;
    for (const { mode, to } of openExits(atlas, closures, zone)) {
      // A teammate who turned straight back would look foolish.
      if (!reached.some((each) => each[0] === to) && !(view.hunt && mode === view.played[0]))
        reached.push([to, first === 'skip' ? mode : first, taken + 1]);
    }
  }
  let plan: Plan = { first: 'skip', cost: Infinity };
  for (const [zone, first] of reached) {
    const trapped =
      !view.hunt &&
      view.round <= WARY_ROUNDS &&
      view.traps.some((trap) => trap.zone === zone && trap.agent !== dossier.agent);
    const total = cost(zone) + (trapped ? TRAP_COST : 0) + chance.fraction() * temper.whim;
    if (total < plan.cost) plan = { first, cost: total };
  }
  return plan;
}

/** A card that asks about the Mastermind, if the answer is worth an action now. */
function enquiry(
  { atlas, view, dossier, knows }: Mind,
  holds: (card: Card) => number,
): Action | undefined {
  const suspects = knows.mastermind;
  const { zone } = view.current;
  // Answers come only at the end of the turn, so a second question is for when much is unknown.
  const asked = view.played.some(
    (action) => action === 'search' || action === 'point' || action === 'bug',
  );
  if (suspects.length < 2 || (asked && suspects.length < 12)) return undefined;
  const tells = (from: string): boolean =>
    expectedLeft(atlas.distancesFrom(from), suspects) <= 0.7 * suspects.length;
  const lastFlight = dossier.clues.findLastIndex(isMove);
  const isNew = (kind: 'distance' | 'pointer'): boolean =>
    !dossier.clues.some(
      (clue, index) =>
        index > lastFlight &&
        (clue.kind === 'range' ? 'distance' : clue.kind) === kind &&
        'zone' in clue &&
        clue.zone === zone,
    );
  // In a race, the last one is kept for the capture.
  const spare =
    holds('search') > (view.hunt ? 0 : 1) ||
    (holds('search') === 1 && suspects.length > 8 && !asked);
  if (spare && !view.played.includes('search') && isNew('distance') && tells(zone)) return 'search';
  const bugTells = (): boolean =>
    view.hunt
      ? new Set(suspects.map((each) => atlas.continentOf(each))).size > 1 &&
        !view.played.includes('bug')
      : view.movers.some((mover) => mover.agent !== dossier.agent && tells(mover.zone));
  if (holds('bug') && bugTells()) return 'bug';
  const splits = (): boolean =>
    atlas.neighbours(zone).some((next) => {
      const beyond = suspects.filter(
        (suspect) =>
          (atlas.distancesFrom(next)[suspect] ?? 0) < (atlas.distancesFrom(zone)[suspect] ?? 0),
      ).length;
      return beyond > 0 && beyond < suspects.length;
    });
  return holds('point') && !view.played.includes('point') && isNew('pointer') && splits()
    ? 'point'
    : undefined;
}

/** A use for an action that travel does not need. */
function mischief({ atlas, view, dossier }: Mind, holds: (card: Card) => number): Action {
  const rivals = view.movers.filter((mover) => mover.agent !== dossier.agent);
  for (const what of ['roads', 'airports'] as const) {
    const bites = rivals.some(({ zone }) =>
      atlas.exits(zone).some(({ mode }) => NEEDS_OPEN[mode] === what),
    );
    if (holds(`close-${what}`) && bites && !isClosed(view.closures, what)) return `close-${what}`;
  }
  return holds('trap') && rivals.some(({ zone }) => atlas.distance(view.current.zone, zone) <= 3)
    ? 'trap'
    : 'skip';
}

/** Whether to go after him, and whether to try a capture here. */
function raceAim({ atlas, view, knows, found, owedOn }: Mind, searches: number): Aim {
  const suspects = knows.mastermind.length;
  // With few suspects left, or nothing more to learn from, it goes to see for itself.
  const hunting =
    searches > 0 &&
    (suspects <= 1 + searches || found.every(Boolean)) &&
    (owedOn < 0 || suspects <= searches);
  const captures =
    searches > 0 &&
    knows.mastermind.includes(atlas.index(view.current.zone)) &&
    suspects <= (hunting ? 3 : 1) &&
    !(suspects > 1 && view.played.includes('search'));
  return { hunting, captures };
}

/** A computer player's next action. It sees one player's view, and nothing else. */
function decide(view: TrackdownView, temper: Temper, chance: Chance): Action {
  const { dossier, current, closures, hunt } = view;
  if (!dossier) throw new Error('A rival needs its own view.');
  const mind = mindOf(view, dossier, temper);
  const { atlas } = mind;
  const holds = (card: Card): number =>
    dossier.hand.reduce((count, held) => count + Number(held === card), 0);
  const steps = view.phase === 'first-action' ? 2 : 1;
  const { hunting, captures } = hunt ? teamAim(mind, hunt) : raceAim(mind, holds('search'));
  if (captures) return 'capture';
  if (holds('another-turn')) return 'another-turn';
  const question = enquiry(mind, holds);
  if (question) return question;

  const snare = hunt && hindrance(mind, hunt, holds);
  if (snare) return snare;

  const cost = (hunt ? teamCost : costFor)(mind, hunting);
  const trip = bestTrip(mind, cost, steps, closures, chance);
  if (
    holds('open') &&
    steps === 2 &&
    closures.length > 0 &&
    bestTrip(mind, cost, 1, [], chance).cost < trip.cost - 0.5
  )
    return 'open';
  if (holds('jump')) {
    const landings = atlas.farSide(current.zone);
    const stillToMove = (steps - 1) * (hunting ? 2 : 0.5);
    if (sum(landings.map(cost)) / landings.length - stillToMove + temper.whim / 2 < trip.cost - 0.5)
      return 'jump';
  }
  if (trip.first !== 'skip') return trip.first;
  return hunt ? (holds('open') && closures.length === 0 ? 'open' : 'skip') : mischief(mind, holds);
}

/** A rival's move. Its whims come from the seed and the move's number, so they too replay. */
export function rivalMove(options: Options, seed: string, state: State): Move {
  if (state.phase === 'message') return 'pass';
  const { agent } = at(state.seats, state.turn);
  const own = TEMPERS[options.rivals[agent] ?? 'rookie'];
  const help = options.help[agent] ?? 'none';
  // The notebook does the remembering, and being told where to go halves the wandering.
  const temper =
    help === 'none'
      ? own
      : { ...own, memory: TEMPERS.agent.memory, whim: own.whim / (help === 'full' ? 2 : 1) };
  return decide(
    view(options, state, agent),
    temper,
    new Chance(stream(seed, 'rival') + Math.imul(state.moves, 0x85ebca6b)),
  );
}
