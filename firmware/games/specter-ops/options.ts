import * as v from 'valibot';
import { InputError, shaped } from '../../cartridge/input-error.js';
import { range } from '../../cartridge/lists.js';
import { CAST } from './config.js';
import { Grid } from './grid.js';
import { MAPS, type SiteMap } from './maps.js';

/** The version of the rules that brought each change. A saved game keeps the version that it was begun under. */
export const SINCE = {
  /** The Agent takes any longer way that shows less and is no more tiring, and not just a wholly unseen walk. */
  leastSeenWay: 2,
  /** A map may have no site beside the start. */
  noFreeObjective: 2,
} as const;

export const LATEST_RULES = 2;

const Saved = v.object({
  map: v.object({
    rows: v.pipe(
      v.array(v.pipe(v.string(), v.regex(/^[.=#C1-6]{4,26}$/))),
      v.maxLength(32),
      v.readonly(),
    ),
    start: v.string(),
    exits: v.pipe(v.array(v.string()), v.minLength(1), v.readonly()),
    vehicle: v.string(),
    rounds: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(99)),
  }),
  ...CAST,
  timer: v.boolean(),
  bothLanes: v.boolean(),
});

/** With the seed, all that a game starts from. */
export type Options = Readonly<v.InferOutput<typeof Saved>>;

export function mapProblems(map: SiteMap, rules: number = LATEST_RULES): string[] {
  if (new Set(map.rows.map((row) => row.length)).size !== 1) return ['its rows differ in length.'];
  const grid = Grid.of(map);
  const closed = [map.start, ...map.exits, map.vehicle].filter(
    (name) => !grid.isOpen(grid.named(name)),
  );
  if (closed.length > 0 || !grid.isRoad(grid.named(map.vehicle)))
    return ['the start and exits must be open squares, and the vehicle on a road.'];
  const start = grid.named(map.start);
  const steps = grid.steps(start);
  const isReached = (square: number): boolean => (steps[square] ?? 999) < 999;
  const sites = range(24).map((index) => grid.site(1 + (index % 4), 1 + Math.floor(index / 4)));
  const stranded = grid.squares.filter((square) =>
    grid.isOpen(square)
      ? !isReached(square)
      : grid.cell(square) !== '#' && !grid.around(square).some(isReached),
  );
  // Round 1 would begin with the Agent completing it, before anyone has moved.
  const free =
    rules >= SINCE.noFreeObjective ? sites.filter((site) => grid.around(start).includes(site)) : [];
  return [
    ...(sites.includes(-1) ? ['each section needs sites 1 to 6.'] : []),
    ...stranded.map((square) => `${grid.name(square)} cannot be reached.`),
    ...free.map((site) => `site ${grid.name(site)} touches the start, so its objective is free.`),
  ];
}

export function checkOptions(data: unknown, rules: number = LATEST_RULES): Options {
  const options = shaped(Saved, data);
  const problems = mapProblems(options.map, rules);
  if (problems.length > 0) throw new InputError(...problems);
  return options;
}

/** The short map of rules 1 is the one that was released and is now refused. */
export function upgradeOptions(options: Options): Options {
  return mapProblems(options.map).length > 0 ? { ...options, map: MAPS.short } : options;
}
