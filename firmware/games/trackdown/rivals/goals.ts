import { at } from '../../../cartridge/lists.js';
import { type Suspects, expectedLeft } from './deduction.js';
import type { Cost, Mind } from './mind.js';

export function least(distances: Int16Array, suspects: Suspects): number {
  let shortest = 9999;
  for (const suspect of suspects) shortest = Math.min(shortest, distances[suspect] ?? shortest);
  return shortest;
}

/** Ending a turn here, in the hunt for this continent's Covert Agent. */
function huntHere(mind: Mind, from: Int16Array, suspects: Suspects): number {
  let others = 0;
  let next = Infinity;
  for (const suspect of suspects) {
    const distance = from[suspect] ?? 0;
    if (distance === 0) continue;
    others++;
    next = Math.min(next, distance);
  }
  if (others === 0) return 0;
  const missChance = others / suspects.length;
  if (!mind.temper.shrewd) return missChance < 1 ? 1 : 2 + next;
  const left = expectedLeft(from, suspects);
  const learnsNothing = missChance === 1 && left === suspects.length;
  return (
    missChance * (1.5 + Math.min(2, next) / 4 + Math.log2(left)) +
    (learnsNothing ? 0.5 + next / 2 : 0)
  );
}

export function huntForCards(mind: Mind): Cost {
  const { atlas, knows, found, owedOn, view, temper } = mind;
  // Each earlier finder makes a continent's reward smaller.
  const penalties = found.map(() => 0);
  for (const { stops } of temper.shrewd ? view.signs.rewards : []) {
    const continent = atlas.continentOf(atlas.index(at(stops, 0)));
    penalties[continent] = at(penalties, continent) + 0.5;
  }
  const fares = knows.covert.map((suspects) => 4 + Math.log2(suspects.length) / 2);
  const abroad = owedOn < 0 ? [] : atlas.hideouts(view.start).covert.toSpliced(owedOn, 1);
  return (zone) => {
    const here = atlas.continentOf(atlas.index(zone));
    const from = atlas.distancesFrom(zone);
    let cost = Infinity;
    for (let continent = 0; continent < found.length; continent++) {
      if (found[continent]) continue;
      const suspects = at(knows.covert, continent);
      const effort =
        continent === here
          ? huntHere(mind, from, suspects)
          : (fares[continent] ?? 0) + least(from, suspects);
      cost = Math.min(cost, effort + (penalties[continent] ?? 0));
    }
    if (here === owedOn)
      return Math.min(cost, 12) / 2 + 5 + Math.min(...abroad.map((zones) => least(from, zones)));
    return cost === Infinity ? least(from, knows.mastermind) : cost;
  };
}

export function closeIn(mind: Mind): Cost {
  const { atlas, knows, temper } = mind;
  return (zone) => {
    const from = atlas.distancesFrom(zone);
    const mean =
      knows.mastermind.reduce((total, suspect) => total + at(from, suspect), 0) /
      knows.mastermind.length;
    return 2 * least(from, knows.mastermind) + (temper.shrewd ? mean / 2 : 0);
  };
}

/** A turn's second action weighs most of the zones that its first did, so each is worked out once. */
export function costFor(mind: Mind, hunting: boolean): Cost {
  const aim = hunting ? 'mastermind' : 'cards';
  const known = mind.costs[aim];
  if (known) return known;
  const [cost, costs] = [hunting ? closeIn(mind) : huntForCards(mind), new Map<string, number>()];
  return (mind.costs[aim] = (zone) => {
    let result = costs.get(zone);
    if (result === undefined) costs.set(zone, (result = cost(zone)));
    return result;
  });
}
