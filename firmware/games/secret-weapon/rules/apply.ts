import type { Refusal, Transition } from '../../../cartridge/cartridge.js';
import { type Action, cardChoices, opponents } from './choices.js';
import type { Options } from '../options.js';
import { diceCardInLane, rollInLane } from './attack.js';
import { battle, diceCardForCode, rollForCode, rollToMove, takePrize, takeSpoils } from './move.js';
import { SET_UP_ROLLS } from './opening.js';
import { Play } from './play.js';
import type { State } from './state.js';
import { chooser } from './table.js';

/** Returns whether the action fits the phase and the rules. */
function perform(play: Play, action: Action): boolean {
  const { state } = play;
  const { phase } = state;
  if (action === 'roll') {
    if (phase.is === 'set-up') SET_UP_ROLLS[phase.step](play);
    else if (phase.is === 'roll') rollToMove(play);
    else if (phase.is === 'code') rollForCode(play);
    else if (phase.is === 'attack') rollInLane(play, phase);
    else return false;
  } else if (action === 'dice-card') {
    if (phase.is === 'code') diceCardForCode(play);
    else if (phase.is === 'attack') diceCardInLane(play, phase);
    else return false;
  } else if ('battle' in action) {
    if (phase.is !== 'opponent' || !opponents(state).includes(action.battle)) return false;
    battle(play, action.battle);
  } else {
    const card = cardChoices(state).find(
      ({ section, colour }) => section === action.section && colour === action.colour,
    );
    if (!card) return false;
    if (phase.is === 'spoils') takeSpoils(play, phase.winner, card, true);
    else takePrize(play, card, true);
  }
  return true;
}

/** The rules, as one pure function. */
export function apply(options: Options, state: State, action: Action): Transition<State> | Refusal {
  const play = new Play(options, state);
  // The prompts offer only what is legal, so this is met only by a damaged log.
  if (!perform(play, action)) return { refusal: [] };
  // A rival would only make the same choice again.
  const final =
    play.state.dice !== state.dice || play.over || options.rivals[chooser(state)] !== undefined;
  return play.transition(final);
}
