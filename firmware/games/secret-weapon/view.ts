import type { Options } from './options.js';
import type { State, Table } from './rules/state.js';

/** Everyone sees everything, but for the dice to come. */
export interface WeaponView extends Table {
  readonly options: Options;
}

export function view(options: Options, { phase, seats, turns, cards }: State): WeaponView {
  return { options, phase, seats, turns, cards };
}
