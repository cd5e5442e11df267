import { accepted } from '../../../cartridge/cartridge.js';
import { at } from '../../../cartridge/lists.js';
import type { Agent } from '../../../cartridge/seating/agents.js';
import { Atlas } from '../board/atlas.js';
import type { Options } from '../options.js';
import { apply } from '../rules/apply.js';
import { opening } from '../rules/opening.js';
import type { Hunt, Move } from '../rules/state.js';
import { rivalMove } from './decide.js';

export interface Played {
  readonly rounds: number;
  /** Nothing, if he escaped, or the game was given up as endless. */
  readonly winner: { readonly agent: Agent; readonly seat: number } | undefined;
  readonly moves: readonly Move[];
  readonly hunt: Hunt | undefined;
}

const MOST_ROUNDS = 2000;

/** One game among rivals alone. */
export function playOut(options: Options, seed: string): Played {
  const atlas = Atlas.of(options.board);
  let { state } = opening(options, atlas, seed);
  const moves: Move[] = [];
  while (state.phase !== 'over' && state.round <= MOST_ROUNDS) {
    const move = rivalMove(options, seed, state);
    const result = accepted(apply(options, atlas, state, move), seed);
    state = result.state;
    moves.push(move);
  }
  const winner =
    state.phase === 'over' && state.hunt?.left !== 0
      ? { agent: at(state.seats, state.turn).agent, seat: state.turn }
      : undefined;
  return { rounds: state.round, winner, moves, hunt: state.hunt };
}
