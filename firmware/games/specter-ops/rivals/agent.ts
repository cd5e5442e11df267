import type { Chance } from '../../../cartridge/chance.js';
import { at, best } from '../../../cartridge/lists.js';
import type { Level } from '../../../cartridge/seating/agents.js';
import type { Action, Sheet } from '../rules/state.js';
import { type Gear, IDENTITIES, MOVE, OBJECTIVES_NEEDED, gearFor } from '../cast.js';
import { Grid, type Square } from '../grid.js';
import { isEscape, ways } from '../rules/agent-turn.js';
import { hitChance, watched } from '../rules/sight.js';
import type { SpecterView } from '../view.js';

export interface Temper {
  /** What being shot at is worth, in steps. */
  readonly caution: number;
  /** How far whim sways a move, in steps. It also makes the route harder to guess. */
  readonly whim: number;
  /** How often it thinks of its equipment. */
  readonly wits: number;
}

/** Tuned so that the computer hunters win about 70, 50 and 30% of games on the full map. */
export const TEMPERS: Readonly<Record<Level, Temper>> = {
  rookie: { caution: 0.1, whim: 2, wits: 0 },
  agent: { caution: 0.5, whim: 3, wits: 0.3 },
  expert: { caution: 0.7, whim: 2.8, wits: 1 },
};

interface Plan {
  readonly to: Square;
  readonly cost: number;
}

/** For each goal that could come next, the steps still to go after it, by the best order. */
function itinerary(grid: Grid, view: SpecterView): [goal: Square, after: number][] {
  const exits = view.options.map.exits.map((name) => grid.named(name));
  const open = view.objectives.filter(({ done }) => !done).map(({ square }) => square);
  const rest = (from: Square, left: readonly Square[], needed: number): number =>
    Math.min(
      ...(needed > 0
        ? left.map(
            (goal) =>
              at(
                grid.steps(from),
                grid.around(goal).find((square) => grid.isOpen(square)) ?? from,
              ) +
              rest(
                goal,
                left.filter((each) => each !== goal),
                needed - 1,
              ),
          )
        : exits.map((exit) => at(grid.steps(from), exit))),
    );
  const needed = OBJECTIVES_NEEDED - (view.objectives.length - open.length);
  return needed > 0
    ? open.map((goal) => [
        goal,
        rest(
          goal,
          open.filter((each) => each !== goal),
          needed - 1,
        ),
      ])
    : exits.map((exit) => [exit, 0]);
}

/** For each square, the hits to expect from hunters who knew to come looking there. */
function danger(grid: Grid, view: SpecterView): Float32Array {
  const total = new Float32Array(grid.squares.length);
  for (const { square, aboard, stunned } of view.hunters) {
    if (stunned) continue;
    const worst = new Float32Array(total.length);
    const posts = aboard
      ? grid.reach(square, 9, (next) => grid.isRoad(next))
      : grid.reach(square, MOVE.usual);
    for (const post of posts.keys()) {
      for (const target of grid.sight(post, view.options.bothLanes))
        worst[target] = Math.max(worst[target] ?? 0, hitChance(grid.apart(post, target)));
    }
    worst.forEach((chance, target) => (total[target] = (total[target] ?? 0) + chance));
  }
  return total;
}

/** Scores each move by the route left and the risk run. */
function planner(view: SpecterView, temper: Temper, chance: Chance): (sheet: Sheet) => Plan {
  const { options } = view;
  const grid = Grid.of(options.map);
  const [goals, risks] = [itinerary(grid, view), danger(grid, view)];
  const lately = view.marker !== undefined && view.round - view.marker.round <= 1;
  // The feint: once seen, it leans towards a goal other than the one that the hunters would expect.
  const leanings = goals.map(() => chance.fraction() * (lately ? temper.caution : 0));
  const caution =
    temper.caution * (1 + view.hits / 3) * (options.map.rounds - view.round < 6 ? 0.3 : 1);
  const whims = grid.squares.map(() => chance.fraction() * temper.whim);
  return (sheet) => {
    const inSight = watched(options, view.hunters, sheet);
    const plans = [...ways(options, view, sheet)].map(([to, { seen, steps }]): Plan => {
      if (isEscape(options, view, to)) return { to, cost: -1000 };
      const toGo = goals.map(([goal, after], index) => {
        const arrived = !grid.isOpen(goal) && grid.apart(goal, to) <= 1;
        return (arrived ? -2 : at(grid.steps(goal), to)) + after + at(leanings, index);
      });
      const beside = goals.some(([goal]) => grid.apart(goal, to) <= 1);
      const known =
        sheet.using === 'smoke'
          ? 0
          : inSight.has(to)
            ? 1
            : seen
              ? 0.6
              : lately || beside
                ? 0.35
                : 0.15;
      const exposure =
        known * at(risks, to) * (sheet.using === 'shield' ? 0.6 : 1) + (seen ? 0.25 : 0);
      const supplies = grid
        .around(to)
        .some((square) => grid.cell(square) === 'C' && !sheet.usedCaches.includes(square));
      const rests = sheet.fatigued && steps <= MOVE.rest;
      return {
        to,
        cost:
          Math.min(...toGo) +
          caution * exposure +
          at(whims, to) -
          (supplies ? 2 * temper.wits : 0) -
          (rests ? 1 : 0),
      };
    });
    return best(plans, ({ cost }) => -cost);
  };
}

function chooseGear(
  view: SpecterView,
  sheet: Sheet,
  temper: Temper,
  chance: Chance,
): Gear | 'none' {
  if (chance.fraction() >= temper.wits) return 'none';
  const grid = Grid.of(view.options.map);
  const has = (gear: Gear): boolean => sheet.charges.includes(gear);
  const close = view.hunters.filter(
    ({ square, aboard }) => !aboard && grid.apart(square, sheet.square) <= 3,
  ).length;
  if (has('flash') && close > 0 && (close > 1 || view.marker?.visible)) return 'flash';
  const plan = planner(view, temper, chance);
  const without = plan(sheet).cost;
  const worth = (['smoke', 'shield', 'grapple', 'boost'] as const).filter(has).map((gear) => ({
    gear,
    gain: without - plan({ ...sheet, using: gear }).cost - (gear === 'smoke' ? 3 : 2.2),
  }));
  const top = worth.length > 0 ? best(worth, ({ gain }) => gain) : undefined;
  if (top && top.gain > 0) return top.gear;
  if (has('medkit') && view.hits > 0) return 'medkit';
  return has('jammer') &&
    view.hunters.some(
      ({ hunter, square }) =>
        (hunter === 'echo' || hunter === 'keeper') && grid.apart(square, sheet.square) <= 8,
    )
    ? 'jammer'
    : 'none';
}

/** The computer Agent's next action. It sees what a person in that seat would. */
export function agentAction(view: SpecterView, temper: Temper, chance: Chance): Action {
  const sheet = view.dossier;
  if (!sheet) throw new Error('The Agent needs its own view.');
  if (sheet.step === 'identity') return { be: chance.pick(IDENTITIES) };
  if (sheet.step === 'pack')
    return {
      pack: chance.pick(gearFor(sheet.agent).filter((gear) => !sheet.charges.includes(gear))),
    };
  if (sheet.step === 'gear') return { use: chooseGear(view, sheet, temper, chance) };
  return { to: Grid.of(view.options.map).name(planner(view, temper, chance)(sheet).to) };
}
