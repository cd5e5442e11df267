import { following } from '../../cartridge/cartridge.js';
import type { Agent } from '../../cartridge/seating/agents.js';
import { attackSquareOf, cornerOf } from './board.js';
import type { CardFrom, WeaponLines } from './lines.js';
import type { Seat } from './rules/state.js';
import { DICE_CARDS, type Place } from './terms.js';
import type { WeaponView } from './view.js';

type Change = Partial<WeaponView>;

/** Takes a piece out of the lane to the Vault. */
const OFF_THE_LANE: Change = { phase: { is: 'roll', again: false } };

function changed({ seats }: WeaponView, agent: Agent, change: Partial<Seat>): Change {
  return { seats: seats.map((seat) => (seat.agent === agent ? { ...seat, ...change } : seat)) };
}

function gathered({ seats }: WeaponView, squareOf: (agent: Agent) => number): Change {
  return { seats: seats.map((seat) => ({ ...seat, square: squareOf(seat.agent) })) };
}

function put({ cards }: WeaponView, { section, colour }: CardFrom, place: Place): Change {
  return {
    cards: cards.map((card) =>
      card.section === section && card.colour === colour ? { ...card, place } : card,
    ),
  };
}

function inLane({ phase }: WeaponView, toGo: number): Change {
  return phase.is === 'attack' ? { phase: { ...phase, toGo } } : {};
}

export const follow = following<WeaponLines, WeaponView>({
  'first-turn': (_, __, after) => after,
  moved: ({ agent, square }, view) => changed(view, agent, { square }),
  took: (card, view) => put(view, card, card.agent),
  vaulted: (card, view) => put(view, card, 'vault'),
  boxed: (card, view) => put(view, card, 'box'),
  raid: ({ agent, lab }) => ({ raid: { agent, lab, spot: 0 } }),
  'raid-roll': ({ roll }, { raid }) => ({ raid: raid && { ...raid, spot: raid.spot + roll } }),
  'raid-over': () => ({ raid: undefined }),
  'dice-card-used': ({ agent, diceCards }, view) => changed(view, agent, { diceCards }),
  'break-through': ({ agent }, view) => changed(view, agent, { diceCards: DICE_CARDS }),
  'take-positions': (_, view) => gathered(view, attackSquareOf),
  attack: ({ agent }, { options }) => ({
    phase: { is: 'attack', attacker: agent, toGo: options.board.lane },
  }),
  'attack-roll': ({ toGo }, view) => (toGo < 0 ? {} : inLane(view, toGo)),
  'vault-hit': (_, view) => inLane(view, 0),
  'sent-home': ({ agent, square }, view) => ({
    ...OFF_THE_LANE,
    ...changed(view, agent, { square }),
  }),
  'all-home': (_, view) => ({ ...OFF_THE_LANE, ...gathered(view, cornerOf) }),
  won: (_, __, after) => after,
});
