import * as v from 'valibot';
import { shaped } from '../../cartridge/input-error.js';
import { range } from '../../cartridge/lists.js';
import type { Agent, Rivals } from '../../cartridge/seating/agents.js';
import { SEATS, checkSavedSeats, enoughSeats } from '../../cartridge/seating/config.js';
import type { Board } from './board/board.js';
import { boardFrom } from './board/normal-form.js';
import { Cards, Hints } from './config.js';
import { type Plot, SavedPlot } from './manhunt/plot.js';
import { type Scenario, checkScenario, checkScenarioSeats } from './scenario.js';
import {
  CARDS,
  type CardKeeping,
  DECK,
  type Deck,
  HOUSE_RULES,
  type Help,
  type HouseRule,
  SEVEN_CARD_DECK,
} from './terms.js';

/** With the seed, all that a game starts from. House rules are here as their effects, so tuning them changes no save. */
export interface Options {
  readonly board: Board;
  readonly deck: Deck;
  /** Rivals too. */
  readonly agents: readonly Agent[];
  readonly cards: CardKeeping;
  readonly scenario: Scenario;
  readonly rivals: Rivals;
  readonly help: Readonly<Partial<Record<Agent, Help>>>;
  /** By turn order. */
  readonly startingCards: readonly number[];
  /** At the start of every turn, as if all had found every Covert Agent. */
  readonly everyoneDraws: boolean;
  /** Makes it a manhunt. */
  readonly plot?: Plot;
}

/** Extra cards by turn order, found with `spy-phone simulate`. */
const FAIR_START: Readonly<Record<number, readonly number[]>> = {
  2: [0, 1],
  3: [0, 1, 1],
  4: [0, 1, 1, 2],
};
const STARTING_HAND = 2;

function startingCards(rules: readonly string[], players: number): number[] {
  const extra = rules.includes('fair-start') ? FAIR_START[players] : undefined;
  return range(players).map(
    (seat) => (extra?.[seat] ?? 0) + (rules.includes('starting-hand') ? STARTING_HAND : 0),
  );
}

export function withHouseRules(
  options: Omit<Options, 'deck' | 'startingCards' | 'everyoneDraws'>,
  rules: readonly string[],
): Options {
  const { board, agents, cards, scenario, rivals, help, plot } = options;
  return {
    board,
    deck: rules.includes('seven-cards') ? SEVEN_CARD_DECK : DECK,
    agents,
    cards,
    scenario,
    rivals,
    help,
    startingCards: startingCards(rules, agents.length),
    everyoneDraws: rules.includes('quick'),
    ...(plot && { plot }),
  };
}

export function houseRulesOf({ deck, startingCards, everyoneDraws }: Options): HouseRule[] {
  const isOn: Record<HouseRule, boolean> = {
    'seven-cards': deck.trap + deck.bug === 0,
    'starting-hand': startingCards.every((cards) => cards > 0),
    quick: everyoneDraws,
    'fair-start': new Set(startingCards).size > 1,
  };
  return HOUSE_RULES.filter((rule) => isOn[rule]);
}

/** Whether the phone holds this agent's cards. It always holds a rival's. */
export function isDealt({ cards, rivals }: Options, agent: Agent): boolean {
  return cards === 'dealt' || rivals[agent] !== undefined;
}

const Saved = v.pipe(
  v.object({
    board: v.unknown(),
    deck: v.object(
      v.entriesFromList(CARDS, v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(999))),
    ),
    ...SEATS,
    cards: Cards,
    scenario: v.unknown(),
    help: Hints,
    startingCards: v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10))),
    everyoneDraws: v.boolean(),
    plot: v.optional(SavedPlot),
  }),
  enoughSeats(({ plot }) => plot !== undefined),
);

/** Checks the options of a saved game, which may have come from anywhere. */
export function checkOptions(data: unknown): Options {
  const saved = shaped(Saved, data);
  const board = boardFrom(saved.board);
  const scenario = checkScenario(saved.scenario, board);
  checkSavedSeats(saved);
  checkScenarioSeats(scenario, saved);
  return { ...saved, board, scenario };
}
