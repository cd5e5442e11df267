import type { Transition } from '../../../cartridge/cartridge.js';
import { Chance, stream } from '../../../cartridge/chance.js';
import { IDENTITIES, SUPPLY_DECK } from '../cast.js';
import { Grid } from '../grid.js';
import { aloud } from '../lines.js';
import type { Options } from '../options.js';
import type { State } from './state.js';

export function opening(options: Options, seed: string, rules: number): Transition<State> {
  const { map, hunters } = options;
  const grid = Grid.of(map);
  const [start, vehicle] = [grid.named(map.start), grid.named(map.vehicle)];
  const sites = new Chance(stream(seed, 'objectives'));
  const objectives = [1, 2, 3, 4].map((section) => ({
    square: grid.site(section, 1 + sites.below(6)),
    done: false,
  }));
  const state: State = {
    rules,
    phase: 'identity',
    round: 0,
    hunters: hunters.map((hunter) => ({ hunter, square: vehicle, aboard: true, stunned: false })),
    active: 0,
    finished: 0,
    pet: hunters.includes('keeper') ? { square: vehicle, aboard: true } : undefined,
    vehicle,
    driven: 0,
    objectives,
    marker: undefined,
    unmasked: undefined,
    hits: 0,
    winner: undefined,
    sheet: {
      agent: IDENTITIES[0],
      square: start,
      fatigued: false,
      charges: [],
      using: undefined,
      drawn: undefined,
      usedCaches: [],
      route: [start],
    },
    supply: new Chance(stream(seed, 'supply')).shuffled(SUPPLY_DECK),
    dice: stream(seed, 'dice'),
  };
  return {
    state,
    events: [
      aloud('start', {
        vehicle: map.vehicle,
        agent: map.start,
        objectives: objectives.map(({ square }) => grid.name(square)),
      }),
      aloud('goal', { forBoth: options.quarry === 'human' }),
      aloud('limits', { rounds: map.rounds, exits: map.exits, atStart: true }),
    ],
  };
}
