import type { Cartridge, Game } from '../../cartridge/cartridge.js';
import { seatedProgress } from '../../cartridge/seating/lines.js';
import { type Action, isAction } from './rules/choices.js';
import type { WeaponConfig } from './config.js';
import { prompt } from './dialogue/prompts.js';
import { status, undone } from './dialogue/reports.js';
import { setUp } from './dialogue/set-up.js';
import { follow } from './follow.js';
import { aloud } from './lines.js';
import { type Options, checkOptions } from './options.js';
import { apply } from './rules/apply.js';
import { opening } from './rules/opening.js';
import type { State } from './rules/state.js';
import { chooser } from './rules/table.js';
import { type WeaponView, view } from './view.js';

export function load(options: Options, seed: string): Game<State, Action, WeaponView> {
  return {
    board: options.board,
    opening: opening(options, seed),
    apply: (state, action) => apply(options, state, action),
    prompt: (state) => prompt(options, seed, state),
    player: (state) => (state.phase.is === 'set-up' ? 'set-up' : chooser(state)),
    view: (state) => view(options, state),
    follow,
    status,
    progress: ({ seats, turns }) =>
      seatedProgress(options.agents, 1 + Math.floor(turns / seats.length)),
    undone,
    hasSecrets: false,
    confidences: () => [],
    hidden: () => ({}),
  };
}

export function secretWeapon(
  config: WeaponConfig = {},
): Cartridge<Options, State, Action, WeaponView, 'secret-weapon'> {
  return {
    id: 'secret-weapon',
    rules: 1,
    title: aloud('title'),
    help: [aloud('help-goal'), aloud('help-squares')],
    setUp: () => setUp(config),
    checkOptions,
    isAction,
    load,
  };
}
