import {
  type Cartridge,
  type Game,
  type Hidden,
  houseRulesToOffer,
} from '../../cartridge/cartridge.js';
import { at } from '../../cartridge/lists.js';
import { seatedProgress } from '../../cartridge/seating/lines.js';
import { Atlas } from './board/atlas.js';
import { UNNAMED } from './board/names.js';
import { type Options, checkOptions, houseRulesOf, withHouseRules } from './options.js';
import type { TrackdownConfig } from './config.js';
import { flights } from './manhunt/chase.js';
import { starsFor, starsKey } from './manhunt/plot.js';
import { nextCase } from './manhunt/set-up.js';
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

export function load(options: Options, given: string): TrackdownGame {
  const { plot } = options;
  const seed = plot?.date ?? given;
  const atlas = Atlas.of(options.board);
  const people = options.agents.filter((agent) => !options.rivals[agent]);
  const hidden = ({ mastermind, covert }: State): Hidden => ({
    mastermind,
    covert: Object.fromEntries(covert.map((zone) => [atlas.zone(zone).continent, zone])),
  });
  return {
    board: options.board,
    opening: opening(options, atlas, seed),
    apply: (state, move) => apply(options, atlas, state, move),
    prompt: (state) => prompt(options, atlas, seed, state),
    player: (state) => at(state.seats, state.turn).agent,
    view: (state, player) => view(options, state, player),
    follow,
    lonePlayer: plot || people.length === 1 ? people[0] : undefined,
    status,
    progress: ({ round }) => ({
      ...seatedProgress(options.agents, round),
      tags: [
        ...(plot ? ['manhunt'] : []),
        options.board.name === UNNAMED ? 'unnamed' : options.board.name,
      ],
    }),
    undone,
    confidences,
    hidden,
    ...(plot && {
      help: [aloud('tip-hunt'), aloud('help-turn'), aloud('tip-informers'), aloud('tip-fled')],
      hiddenMoves: (before, after) =>
        flights(plot, before, after).map(([line, mastermind]) => [
          line,
          hidden({ ...after, mastermind }),
        ]),
      award({ hunt }) {
        const challenge = starsKey(plot);
        return challenge && hunt?.left
          ? { challenge, stars: starsFor(plot, hunt.left) }
          : undefined;
      },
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
    // A race is the same under both. The first had no manhunt, and would take one for a race.
    rules: 2,
    checkOptions,
    isAction: (data): data is Move => data === 'pass' || ACTIONS.some((action) => action === data),
    title: aloud('title'),
    help: [aloud('help-goal'), aloud('help-turn'), aloud('help-cards')],
    houseRules: houseRulesToOffer(HOUSE_RULES, config.houseRules, (rule) =>
      aloud('house-rule', { rule }),
    ),
    houseRulesOf,
    withHouseRules,
    setUp: (houseRules, resumed, memory) => setUp(config, usualCards, houseRules, resumed, memory),
    rematch: nextCase,
    load,
  };
}
