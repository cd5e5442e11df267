import type { Refusal, Transition } from '../../../cartridge/cartridge.js';
import { type Action, type State, isAgentPhase } from './state.js';
import { GEAR_CARDS, GEAR_CHOSEN, type Gear, gearFor } from '../cast.js';
import type { Options } from '../options.js';
import { beginRound, sneak, useGear } from './agent-turn.js';
import { beginTurn, endMove, moveTo, timeUp } from './hunter-turn.js';
import { Play } from './play.js';

function pack(play: Play, gear: Gear): boolean {
  const { agent, charges } = play.state.sheet;
  if (!gearFor(agent).includes(gear) || charges.includes(gear)) return false;
  play.write({ charges: [...charges, ...Array<Gear>(GEAR_CARDS[gear].charges).fill(gear)] });
  if (new Set(play.state.sheet.charges).size === GEAR_CHOSEN) beginRound(play);
  return true;
}

/** Returns whether the action fits the phase and the rules. */
function perform(play: Play, action: Action): boolean {
  const { state, grid } = play;
  const { phase } = state;
  if ('to' in action) return (phase === 'sneak' ? sneak : moveTo)(play, grid.named(action.to));
  if ('pack' in action) return phase === 'pack' && pack(play, action.pack);
  if ('use' in action) return phase === 'gear' && useGear(play, action.use);
  if ('be' in action && phase === 'identity') {
    play.write({ agent: action.be });
    state.phase = 'pack';
  } else if ('first' in action && phase === 'order') beginTurn(play, action.first);
  else if ('heard' in action && phase === 'report') state.phase = 'order';
  else if ('board' in action && (phase === 'board' || (phase === 'drive' && action.board)))
    endMove(play, action.board);
  else if ('timeUp' in action && !isAgentPhase(phase) && phase !== 'order' && phase !== 'over')
    timeUp(play);
  else return false;
  return true;
}

/** The rules, as one pure function. */
export function apply(options: Options, state: State, action: Action): Transition<State> | Refusal {
  const play = new Play(options, state);
  // The prompts offer only what is legal, so this is met only by a damaged log.
  if (!perform(play, action)) return { refusal: [] };
  // Every other step ends in a look, a roll or a secret.
  const final =
    state.phase !== 'order' &&
    play.state.phase !== 'board' &&
    !(state.phase === 'drive' && 'to' in action);
  return play.transition(final);
}
