import * as v from 'valibot';
import { configOf, wordFrom } from '../../cartridge/config.js';
import { AGENT, SEATS, enoughSeats } from '../../cartridge/seating/config.js';
import { boardFrom } from './board/normal-form.js';
import { WORLD } from './board/world.js';
import { type Scenario, checkScenario, checkScenarioSeats } from './scenario.js';
import { CARD_KEEPING, HELP_LEVELS, HOUSE_RULES } from './terms.js';

// A saved game holds these just as they were given.
export const Hints = v.record(AGENT, wordFrom('level', HELP_LEVELS));
export const Cards = wordFrom('kind of cards', CARD_KEEPING);

const Given = configOf({
  ...SEATS,
  hints: Hints,
  cards: Cards,
  /** In place of those chosen in the menu. */
  houseRules: v.pipe(v.array(wordFrom('house rule', HOUSE_RULES)), v.readonly()),
  board: v.pipe(v.unknown(), v.transform(boardFrom)),
  scenario: v.unknown(),
});

/** What is settled beforehand. The phone asks about the rest. */
export type TrackdownConfig = Omit<v.InferOutput<typeof Given>, 'scenario'> & {
  readonly scenario?: Scenario;
};

export const TrackdownConfig = v.pipe(
  Given,
  enoughSeats(),
  v.transform(({ scenario: data, ...config }): TrackdownConfig => {
    if (data === undefined) return config;
    const scenario = checkScenario(data, config.board ?? WORLD);
    checkScenarioSeats(scenario, config);
    return { ...config, scenario };
  }),
);
