import { tip, withSound } from '../../../cartridge/line.js';
import { at, sum } from '../../../cartridge/lists.js';
import type { Atlas } from '../board/atlas.js';
import { aloud } from '../lines.js';
import type { Options } from '../options.js';
import { deal, keepClosures } from './cards.js';
import type { Play } from './play.js';
import type { State } from './state.js';

const FIRST_REWARD = 4;

/** How far this zone is from the Covert Agent of its own continent. */
export function covertDistance(atlas: Atlas, state: State, zone: string): number {
  return atlas.distance(at(state.covert, atlas.continentOf(atlas.index(zone))), zone);
}

function springTraps(play: Play): void {
  const { state, seat } = play;
  const { agent, zone } = seat;
  const left = state.traps.filter((trap) => trap.zone !== zone || trap.agent === agent);
  if (left.length === state.traps.length) return;
  state.traps = left;
  seat.lostTurns++;
  play.say(withSound('snap', aloud('trap-sprung', { agent, zone })));
}

export function pay(play: Play, owed: number): void {
  const { agent } = play.seat;
  const cards = deal(play, owed);
  play.say(withSound('reward', aloud('reward', { agent, cards })));
  if (!play.dealt) play.say(aloud('take-cards', { cards }));
  if (!play.options.rivals[agent]) play.say(tip(aloud('tip-cards')));
}

function payReward(play: Play, continent: string): void {
  const { seat, state } = play;
  const { agent, owed } = seat;
  if (!owed || owed.continent === continent) return;
  seat.owed = undefined;
  state.signs = { ...state.signs, rewards: [...state.signs.rewards, { agent, stops: seat.stops }] };
  pay(play, owed.cards);
  if (seat.found.length === play.options.board.continents.length) {
    seat.allFound = true;
    play.say(aloud('all-found', { agent }));
  }
}

function lookForCovertAgent(play: Play, continent: string): void {
  const { state, seat } = play;
  const distance = covertDistance(play.atlas, state, seat.zone);
  const known = seat.found.includes(continent);
  if (!known) play.note({ kind: 'covert', zone: seat.zone, distance });
  state.justFound = !known && distance === 0;
  if (!state.justFound) return;
  const earlier = state.seats.filter((other) => other.found.includes(continent)).length;
  seat.owed = { continent, cards: FIRST_REWARD - earlier };
  seat.found = [...seat.found, continent];
}

/** The old reward is paid before a new find can take its place. */
export function endTurn(play: Play): void {
  const { continent } = play.atlas.zone(play.seat.zone);
  springTraps(play);
  payReward(play, continent);
  const { zone, stops } = play.seat;
  if (!stops.includes(zone))
    play.seat.stops = [
      ...stops.filter((stop) => play.atlas.zone(stop).continent === continent),
      zone,
    ];
  lookForCovertAgent(play, continent);
  for (const clue of play.state.results) play.note(clue);
  play.state.phase = 'message';
}

function takeExtraTurn(play: Play): boolean {
  const { seat } = play;
  while (seat.extraTurns > 0) {
    seat.extraTurns--;
    if (seat.lostTurns === 0) {
      play.say(aloud('extra-turn', { agent: seat.agent }));
      return true;
    }
    seat.lostTurns--;
    play.say(aloud('extra-turn-lost', { agent: seat.agent }));
  }
  return false;
}

function goRound(play: Play): void {
  for (;;) {
    play.nextSeat();
    const { seat, state } = play;
    if (state.closures.length > 0) {
      keepClosures(
        play,
        state.closures.filter((closure) => closure.agent !== seat.agent),
      );
    }
    if (seat.lostTurns === 0) return;
    seat.lostTurns--;
    play.say(aloud('turn-lost', { agent: seat.agent }));
  }
}

export function passTurn(play: Play, endRound?: (play: Play) => void): void {
  play.seat.untold = [];
  play.state.results = [];
  play.state.played = [];
  play.state.justFound = false;
  play.state.phase = 'first-action';
  if (!takeExtraTurn(play)) {
    if (play.state.turn === play.state.seats.length - 1) endRound?.(play);
    if (play.state.hunt?.left === 0) return;
    goRound(play);
  }
  drawIfDue(play);
}

/** Whether a manhunt's team has found every Covert Agent between them. */
export function hasMetAll({ board, plot }: Options, { seats }: State): boolean {
  return (
    plot !== undefined && sum(seats.map(({ found }) => found.length)) === board.continents.length
  );
}

export function drawIfDue(play: Play): void {
  const { options, state, seat } = play;
  if (!seat.allFound && !options.everyoneDraws && !hasMetAll(options, state)) return;
  play.say(deal(play, 1) ? aloud('draw', { agent: play.seat.agent }) : aloud('deck-empty'));
}
