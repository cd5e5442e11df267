import type { PublicLine } from '../../../cartridge/line.js';
import { at, best } from '../../../cartridge/lists.js';
import type { Action } from '../rules/state.js';
import { MOVE, OBJECTIVES_NEEDED, RANGE } from '../cast.js';
import { Grid, type Square } from '../grid.js';
import type { Options } from '../options.js';
import { reachable } from '../rules/hunter-turn.js';
import { hitChance } from '../rules/sight.js';
import type { SpecterView } from '../view.js';

/** What is left of a square's odds when it seems ruled out, as smoke or Shade may be hiding there. */
const DOUBT = 0.01;

/** Computer hunters. They know only the table's view and what was said aloud. */
export class Hunters {
  readonly #grid: Grid;
  /** How likely the Agent is to be on each square. */
  #odds: Map<Square, number>;
  #smoke = false;

  constructor({ map }: Options) {
    this.#grid = Grid.of(map);
    this.#odds = new Map([[this.#grid.named(map.start), 1]]);
  }

  hear({ id, args }: PublicLine, view: SpecterView): void {
    const grid = this.#grid;
    const square = grid.named(String(args.square));
    const inSight = (): Set<Square> =>
      new Set(
        this.#smoke
          ? []
          : view.hunters.flatMap((hunter) => grid.sight(hunter.square, view.options.bothLanes)),
      );
    if (id === 'round' || args.gear === 'smoke') this.#smoke = id !== 'round';
    if (
      id === 'agent-visible' ||
      id === 'spotted' ||
      id === 'lost-sight' ||
      id === 'agent-glimpsed'
    )
      this.#odds = new Map([[square, 1]]);
    if (id === 'agent-hidden' || id === 'agent-glimpsed') this.#spread(view);
    if (
      id === 'agent-hidden' ||
      id === 'agent-glimpsed' ||
      (id === 'clear' && !view.marker?.visible)
    ) {
      const seen = inSight();
      this.#keep((each) => !seen.has(each));
    }
    if (id === 'objective-done')
      this.#odds = new Map(
        grid
          .around(square)
          .filter((each) => grid.isOpen(each))
          .map((each) => [each, (this.#odds.get(each) ?? 0) + 0.02]),
      );
    if (id === 'sensed')
      this.#keep(
        (each) =>
          grid.apart(each, square) <= RANGE[args.by === 'pet' ? 'pet' : 'echo'] === args.near,
      );
    if (id === 'radar') this.#keep((each) => grid.section(each) === args.section);
  }

  act(view: SpecterView): Action {
    const grid = this.#grid;
    const { options, phase } = view;
    const likely = [...this.#odds].sort(([, a], [, b]) => b - a).slice(0, 24);
    const total = likely.reduce((sum, [, odds]) => sum + odds, 0);
    const away = (from: Square): number =>
      likely.reduce((sum, [square, odds]) => sum + odds * at(grid.steps(square), from), 0) / total;
    const worth = (from: Square): number => {
      const shots = grid
        .sight(from, options.bothLanes)
        .reduce(
          (sum, square) =>
            sum + (this.#odds.get(square) ?? 0) * (0.25 + hitChance(grid.apart(from, square))),
          0,
        );
      return (12 * shots) / total - away(from);
    };
    if (phase === 'order')
      return {
        first: away(at(view.hunters, 0).square) <= away(at(view.hunters, 1).square) ? 0 : 1,
      };
    if (phase === 'board') return { board: away(view.vehicle) > 8 };
    const squares = [...reachable(options, view, phase).keys()];
    if (phase === 'get-out' && away(view.vehicle) > 6) return { to: grid.name(view.vehicle) };
    const isRideWorthIt =
      phase === 'walk' && squares.includes(view.vehicle) && away(view.vehicle) > 10;
    const choices =
      phase === 'get-out' ? squares.filter((square) => square !== view.vehicle) : squares;
    return {
      to: grid.name(
        isRideWorthIt
          ? view.vehicle
          : best(choices, phase === 'pet' ? (square): number => -away(square) : worth),
      ),
    };
  }

  #keep(fits: (square: Square) => boolean): void {
    for (const [square, odds] of this.#odds)
      if (!fits(square)) this.#odds.set(square, odds * DOUBT);
  }

  /** One move on, favouring the squares that lead towards a goal. */
  #spread({ objectives, options }: SpecterView): void {
    const grid = this.#grid;
    const open = objectives.filter(({ done }) => !done).map(({ square }) => square);
    const goals =
      objectives.length - open.length >= OBJECTIVES_NEEDED
        ? options.map.exits.map((name) => grid.named(name))
        : open;
    const maps = goals.map((goal) => grid.steps(goal));
    const toGoal = grid.squares.map((square) =>
      Math.min(...maps.map((steps) => at(steps, square))),
    );
    const sources = [...this.#odds].sort(([, a], [, b]) => b - a).slice(0, 40);
    const total = sources.reduce((sum, [, odds]) => sum + odds, 0);
    this.#odds = new Map();
    for (const [from, odds] of sources) {
      const moves = [...grid.reach(from, MOVE.usual).keys()].map(
        (to) => [to, 2 ** (at(toGoal, from) - at(toGoal, to))] as const,
      );
      const weight = moves.reduce((sum, [, share]) => sum + share, 0);
      for (const [to, share] of moves)
        this.#odds.set(to, (this.#odds.get(to) ?? 0) + (odds * share) / weight / total);
    }
  }
}
