import * as v from 'valibot';
import { configOf, wordFrom } from '../../cartridge/config.js';
import { InputError } from '../../cartridge/input-error.js';
import { AGENT, SEATS, enoughSeats } from '../../cartridge/seating/config.js';
import { boardFrom } from './board/normal-form.js';
import { WORLD } from './board/world.js';
import { type CaseChoice, checkCaseChoice } from './manhunt/casebook.js';
import { DIFFICULTIES, GAME_MODES } from './manhunt/terms.js';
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
  mode: wordFrom('mode', GAME_MODES),
  difficulty: wordFrom('difficulty', DIFFICULTIES),
  case: v.custom<CaseChoice>(() => true),
});

/** What is settled beforehand. The phone asks about the rest. */
export type TrackdownConfig = Omit<v.InferOutput<typeof Given>, 'scenario'> & {
  readonly scenario?: Scenario;
};

/** A case or a difficulty is enough to ask for a manhunt. */
function withMode(config: v.InferOutput<typeof Given>): v.InferOutput<typeof Given> {
  const key = (['case', 'difficulty'] as const).find((each) => config[each] !== undefined);
  if (!key) return config;
  if (config.mode === 'race')
    throw new InputError(`a ${key} is for a manhunt. Leave it out, or set the mode to manhunt.`);
  return {
    ...config,
    mode: 'manhunt',
    case: key === 'case' ? checkCaseChoice(config.case) : undefined,
  };
}

export const TrackdownConfig = v.pipe(
  Given,
  v.transform(withMode),
  enoughSeats(({ mode }) => mode === 'manhunt'),
  v.transform(({ scenario: data, ...config }): TrackdownConfig => {
    if (data === undefined) return config;
    const scenario = checkScenario(data, config.board ?? WORLD);
    checkScenarioSeats(scenario, config);
    return { ...config, scenario };
  }),
);
