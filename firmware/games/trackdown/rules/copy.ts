import type { Writable } from '../../../cartridge/draft.js';
import type { Seat, State } from './state.js';

// Field by field, because a spread of a spread is several times slower in Node 20, and every move makes one.

export function copyOfState(state: State): Writable<State> {
  return {
    seats: state.seats,
    turn: state.turn,
    round: state.round,
    moves: state.moves,
    start: state.start,
    played: state.played,
    signs: state.signs,
    phase: state.phase,
    closures: state.closures,
    traps: state.traps,
    mastermind: state.mastermind,
    covert: state.covert,
    results: state.results,
    justFound: state.justFound,
    pile: state.pile,
    discards: state.discards,
    jumpChance: state.jumpChance,
    deckChance: state.deckChance,
    pointChance: state.pointChance,
    bugChance: state.bugChance,
    hunt: state.hunt,
  };
}

export function copyOfSeat(seat: Seat): Writable<Seat> {
  return {
    agent: seat.agent,
    zone: seat.zone,
    cards: seat.cards,
    lostTurns: seat.lostTurns,
    extraTurns: seat.extraTurns,
    allFound: seat.allFound,
    hand: seat.hand,
    untold: seat.untold,
    clues: seat.clues,
    route: seat.route,
    stops: seat.stops,
    found: seat.found,
    owed: seat.owed,
  };
}
