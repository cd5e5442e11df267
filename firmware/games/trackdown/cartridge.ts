import { type Cartridge, type Game, houseRulesToOffer } from '../../cartridge/cartridge.js';
import { at } from '../../cartridge/lists.js';
import { seatedProgress } from '../../cartridge/seating/lines.js';
import { Atlas } from './board/atlas.js';
import { type Options, checkOptions, houseRulesOf, withHouseRules } from './options.js';
import type { TrackdownConfig } from './config.js';
import { prompt } from './dialogue/prompts.js';
import { confidences, status, undone } from './dialogue/reports.js';
import { setUp } from './dialogue/set-up.js';
import { follow } from './follow.js';
import { aloud } from './lines.js';
import { apply } from './rules/apply.js';
import { opening } from './rules/opening.js';
import type { Move, State } from './rules/state.js';
import { ACTIONS, type CardKeeping, HOUSE_RULES } from './terms.js';
import { type TrackdownView, view } from './view.js';

export type TrackdownGame = Game<State, Move, TrackdownView>;

export function load(options: Options, seed: string): TrackdownGame {
  const atlas = Atlas.of(options.board);
  const people = options.agents.filter((agent) => !options.rivals[agent]);
  return {
    board: options.board,
    opening: opening(options, atlas, seed),
    apply: (state, move) => apply(options, atlas, state, move),
    prompt: (state) => prompt(options, atlas, seed, state),
    player: (state) => at(state.seats, state.turn).agent,
    view: (state, player) => view(options, state, player),
    follow,
    lonePlayer: people.length === 1 ? people[0] : undefined,
    status,
    progress: ({ round }) => seatedProgress(options.agents, round),
    undone,
    confidences,
    hidden: ({ mastermind, covert }) => ({
      mastermind,
      covert: Object.fromEntries(covert.map((zone) => [atlas.zone(zone).continent, zone])),
    }),
  };
}

/** `usualCards` applies when the config says who plays, but not who keeps the cards. */
export function trackdown(
  config: TrackdownConfig = {},
  usualCards: CardKeeping = 'printed',
): Cartridge<Options, State, Move, TrackdownView, 'trackdown'> {
  return {
    id: 'trackdown',
    rules: 1,
    checkOptions,
    isAction: (data): data is Move => data === 'pass' || ACTIONS.some((action) => action === data),
    title: aloud('title'),
    help: [aloud('help-goal'), aloud('help-turn'), aloud('help-cards')],
    houseRules: houseRulesToOffer(HOUSE_RULES, config.houseRules, (rule) =>
      aloud('house-rule', { rule }),
    ),
    houseRulesOf,
    withHouseRules,
    setUp: (houseRules, resumed) => setUp(config, usualCards, houseRules, resumed),
    load,
  };
}
