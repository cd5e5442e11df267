// Where a computer player's thinking differs when it is on the people's side.
import { at, best } from '../../../cartridge/lists.js';
import { isClosed } from '../rules/travel.js';
import { type Action, CLOSABLES, type Card, NEEDS_OPEN } from '../terms.js';
import type { HuntView } from '../view.js';
import { closeIn, huntForCards, least } from './goals.js';
import type { Aim, Cost, Mind } from './mind.js';

export function teamAim({ atlas, view, knows, found }: Mind, { left }: HuntView): Aim {
  const { current, movers } = view;
  const suspects = knows.mastermind;
  const turnsAway = (least(atlas.distancesFrom(current.zone), suspects) + 1) / 2;
  const hunting = suspects.length <= 2 || left <= turnsAway + 1 || found.every(Boolean);
  const isLastChance =
    left === 1 && view.phase === 'second-action' && current.agent === movers.at(-1)?.agent;
  // A round of a large team's clock is many turns, and so is dearer to gamble.
  const odds = left > 1 && hunting ? (movers.length > 2 ? 2 : 3) : 1;
  return {
    hunting,
    captures:
      suspects.includes(atlas.index(current.zone)) && (suspects.length <= odds || isLastChance),
  };
}

/** Each agent takes the nearest continent that nobody nearer has, so the team spreads out. */
function ownContinent({ atlas, view, knows, found }: Mind): number {
  let pairs = view.movers.flatMap(({ agent, zone }) =>
    knows.covert.flatMap((suspects, continent) =>
      found[continent]
        ? []
        : { agent, continent, away: least(atlas.distancesFrom(zone), suspects) },
    ),
  );
  while (pairs.length > 0) {
    const { agent, continent } = best(pairs, ({ away }) => -away);
    if (agent === view.current.agent) return continent;
    pairs = pairs.filter((pair) => pair.agent !== agent && pair.continent !== continent);
  }
  return -1;
}

export function teamCost(mind: Mind, hunting: boolean): Cost {
  const own = hunting ? -1 : ownContinent(mind);
  const { atlas, knows, found, temper, view } = mind;
  const cost =
    own < 0
      ? closeIn(mind)
      : huntForCards({ ...mind, found: found.map((_, each) => each !== own) });
  if (!temper.shrewd || !view.hunt?.bombs) return cost;
  // Stopping beside him draws a smoke bomb, and stopping anywhere else rules zones out.
  const swept = (zone: string): number =>
    knows.mastermind.filter((suspect) => at(atlas.distancesFrom(zone), suspect) <= 1).length;
  return (zone) => cost(zone) - (8 * swept(zone)) / knows.mastermind.length;
}

/** A trap or a closure, when it is likely to hold him. */
export function hindrance(
  { atlas, view, knows }: Mind,
  { fleesIn, heldIn }: HuntView,
  holds: (card: Card) => number,
): Action | undefined {
  const suspects = knows.mastermind;
  const from = atlas.distancesFrom(view.current.zone);
  const inReach = suspects.filter((zone) => at(from, zone) <= 1).length;
  const isCloser = suspects.length === 1 && view.phase === 'first-action';
  if (holds('trap') && !heldIn && !isCloser && inReach > 0 && 4 * inReach >= suspects.length)
    return 'trap';
  // Played last, a closure does not stand in its own player's way.
  if (
    fleesIn !== 1 ||
    view.phase !== 'second-action' ||
    view.current.agent !== view.movers.at(-1)?.agent
  )
    return undefined;
  const ways = suspects.flatMap((zone) => atlas.exits(at(view.board.zones, zone).id));
  const barred = CLOSABLES.find(
    (what) =>
      holds(`close-${what}`) &&
      !isClosed(view.closures, what) &&
      3 * ways.filter(({ mode }) => NEEDS_OPEN[mode] === what).length >= ways.length,
  );
  return barred && `close-${barred}`;
}
