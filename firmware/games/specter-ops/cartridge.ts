import { type Cartridge, type Game, houseRulesToOffer } from '../../cartridge/cartridge.js';
import { at } from '../../cartridge/lists.js';
import { type Action, type State, isAction, isAgentPhase } from './rules/state.js';
import { HOUSE_RULES } from './cast.js';
import type { SpecterConfig } from './config.js';
import { prompt } from './dialogue/prompts.js';
import { confidences, status } from './dialogue/reports.js';
import { houseRulesOf, setUp, withHouseRules } from './dialogue/set-up.js';
import { follow } from './follow.js';
import { THE_AGENT, aloud } from './lines.js';
import { MAPS } from './maps.js';
import { LATEST_RULES, type Options, checkOptions, upgradeOptions } from './options.js';
import { apply } from './rules/apply.js';
import { opening } from './rules/opening.js';
import { type SpecterView, view } from './view.js';

export function load(
  options: Options,
  seed: string,
  rules: number = LATEST_RULES,
): Game<State, Action, SpecterView> {
  return {
    board: options.map,
    opening: opening(options, seed, rules),
    apply: (state, action) => apply(options, state, action),
    prompt: (state) => prompt(options, seed, state),
    player: (state) =>
      isAgentPhase(state.phase)
        ? THE_AGENT
        : state.phase === 'order'
          ? 'hunters'
          : at(state.hunters, state.active).hunter,
    view: (state, player) => view(options, state, player),
    follow,
    status,
    progress: ({ round }) => ({
      players: options.hunters,
      playersLine: aloud('players', { hunters: options.hunters }),
      round: Math.max(1, round),
      tags: [options.map.rounds < MAPS.full.rounds ? 'short' : 'full'],
    }),
    hasSecrets: options.quarry === 'human',
    confidences,
    hidden: ({ supply }) => ({ supply }),
  };
}

export function specterOps(
  config: SpecterConfig = {},
): Cartridge<Options, State, Action, SpecterView, 'specter-ops'> {
  return {
    id: 'specter-ops',
    rules: LATEST_RULES,
    title: aloud('title'),
    help: [aloud('help-goal'), aloud('help-sight')],
    houseRules: houseRulesToOffer(HOUSE_RULES, config.houseRules, (rule) =>
      aloud('house-rule', { rule }),
    ),
    houseRulesOf,
    withHouseRules,
    setUp: (houseRules) => setUp(config, houseRules),
    checkOptions,
    upgradeOptions,
    isAction,
    load,
  };
}
