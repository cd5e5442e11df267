import type { Refusal, Transition } from '../../../cartridge/cartridge.js';
import type { Atlas } from '../board/atlas.js';
import { type Refused, aloud } from '../lines.js';
import { MANHUNT } from '../manhunt/rules.js';
import type { Options } from '../options.js';
import { type Action, isMode } from '../terms.js';
import { playCard } from './cards.js';
import { Play, type Rules } from './play.js';
import type { Move, State } from './state.js';
import { travel } from './travel.js';
import { endTurn, passTurn } from './turn.js';

const RACE: Rules = { playCard, endTurn, passTurn };

function act(play: Play, rules: Rules, action: Action): Refused | undefined {
  if (action === 'skip') return undefined;
  return isMode(action) ? travel(play, action) : rules.playCard(play, action);
}

/** The rules, as one pure function. */
export function apply(
  options: Options,
  atlas: Atlas,
  state: State,
  move: Move,
): Transition<State> | Refusal {
  // Only a damaged log or a faulty caller gets here out of turn, and there is nothing to say to it.
  if ((move === 'pass') !== (state.phase === 'message') || state.phase === 'over')
    return { refusal: [] };

  const play = new Play(options, atlas, state);
  const rules = options.plot ? MANHUNT : RACE;
  play.state.moves++;
  if (move === 'pass') {
    rules.passTurn(play);
  } else {
    const refused = act(play, rules, move);
    if (refused) return { refusal: [aloud('refused', refused)] };
    play.state.played = [...state.played, move];
    const { agent } = play.seat;
    if (move === 'skip' && options.rivals[agent] && state.played[0] === 'skip')
      play.say(aloud('rival-waits', { agent }));
    if (play.state.phase === 'first-action') play.state.phase = 'second-action';
    else if (play.state.phase === 'second-action') rules.endTurn(play);
  }
  // Undoing a pass would hand the last agent's message to the next.
  const final =
    move === 'pass' ||
    move === 'jump' ||
    move === 'capture' ||
    // In a manhunt a trap may spring at once, and Open may draw a card.
    (options.plot !== undefined && (move === 'trap' || move === 'open')) ||
    play.events.some(({ id }) => id === 'reward' || id === 'smoke-bomb');
  return play.transition(final);
}
