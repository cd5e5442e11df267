import { Chance, stream } from '../../../common/chance.js';
import { at } from '../../../common/lists.js';
import type { Agent } from '../../../seating/agents.js';
import { Atlas } from '../board/atlas.js';
import type { Options } from '../options.js';
import { apply } from '../rules/apply.js';
import { opening } from '../rules/opening.js';
import type { Move, State } from '../rules/state.js';
import { view } from '../view.js';
import { decide } from './decide.js';
import { TEMPERS } from './mind.js';

/** A rival's move. Its whims come from the seed and the move's number, so they too replay. */
export function rivalMove(options: Options, seed: string, state: State): Move {
  if (state.phase === 'message') return 'pass';
  const { agent } = at(state.seats, state.turn);
  const own = TEMPERS[options.rivals[agent] ?? 'rookie'];
  const help = options.help[agent] ?? 'none';
  // The notebook does the remembering, and being told where to go halves the wandering.
  const temper =
    help === 'none'
      ? own
      : { ...own, memory: TEMPERS.agent.memory, whim: own.whim / (help === 'full' ? 2 : 1) };
  return decide(
    view(options, state, agent),
    temper,
    new Chance(stream(seed, 'rival') + Math.imul(state.moves, 0x85ebca6b)),
  );
}

export interface Played {
  readonly rounds: number;
  /** Nothing, if the game was given up as endless. */
  readonly winner: { readonly agent: Agent; readonly seat: number } | undefined;
  readonly moves: readonly Move[];
}

const MOST_ROUNDS = 2000;

/** One game among rivals alone. */
export function playOut(options: Options, seed: string): Played {
  const atlas = Atlas.of(options.board);
  let { state } = opening(options, atlas, seed);
  const moves: Move[] = [];
  while (state.phase !== 'over' && state.round <= MOST_ROUNDS) {
    const move = rivalMove(options, seed, state);
    const result = apply(options, atlas, state, move);
    if ('refusal' in result)
      throw new Error(`A rival tried "${move}", which the rules refuse (seed ${seed}).`);
    state = result.state;
    moves.push(move);
  }
  const winner =
    state.phase === 'over'
      ? { agent: at(state.seats, state.turn).agent, seat: state.turn }
      : undefined;
  return { rounds: state.round, winner, moves };
}
