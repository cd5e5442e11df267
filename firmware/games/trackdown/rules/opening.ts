import type { Transition } from '../../../cartridge/cartridge.js';
import { Chance, stream } from '../../../cartridge/chance.js';
import { tip } from '../../../cartridge/line.js';
import { at, withoutOne } from '../../../cartridge/lists.js';
import { AGENTS } from '../../../cartridge/seating/agents.js';
import type { Atlas } from '../board/atlas.js';
import { type Card, cardsOf } from '../terms.js';
import { aloud } from '../lines.js';
import { newHunt } from '../manhunt/chase.js';
import { FIRST_HUNT, briefing } from '../manhunt/rules.js';
import { type Options, isDealt } from '../options.js';
import { hideouts } from '../scenario.js';
import { deal } from './cards.js';
import { Play } from './play.js';
import type { Seat, State } from './state.js';
import { drawIfDue } from './turn.js';

/** The cards that an agent with full help starts with. */
const HEAD_START = 2;

export function opening(options: Options, atlas: Atlas, seed: string): Transition<State> {
  const { board, scenario, plot } = options;
  const chance = (purpose: string): Chance => new Chance(stream(seed, purpose));
  const zones = board.zones.map((zone) => zone.id);

  // The first free zone of a shuffle: a scenario's hiding places move the start only if they hit it.
  const taken = hideouts(scenario);
  const start =
    scenario.start ??
    at(
      chance('start')
        .shuffled(zones)
        .filter((zone) => !taken.includes(zone)),
      0,
    );
  const hide = (purpose: string, among: readonly string[]): string =>
    chance(purpose).pick(among.filter((zone) => zone !== start));
  const fixed = new Map(Object.entries(scenario.covert ?? {}));

  const playing = AGENTS.filter((agent) => options.agents.includes(agent));
  const first = playing.indexOf(scenario.first ?? chance('first').pick(playing));
  const order = [...playing.slice(first), ...playing.slice(0, first)];
  const seats = order.map((agent): Seat => {
    const hand = scenario.hands?.[agent] ?? [];
    const held = isDealt(options, agent) ? hand : [];
    return {
      agent,
      zone: start,
      cards: hand.length,
      lostTurns: 0,
      extraTurns: 0,
      allFound: false,
      hand: held,
      untold: held,
      route: { zone: start, length: 1, before: undefined },
      stops: [],
      clues: [],
      found: [],
      owed: undefined,
    };
  });

  const deckChance = chance('deck');
  const unheld = seats
    .flatMap((seat) => seat.hand)
    .reduce<readonly Card[]>(withoutOne, cardsOf(options.deck));
  const pile = deckChance.shuffled(unheld);
  const mastermind = scenario.mastermind ?? hide('mastermind', zones);
  const state: State = {
    seats,
    turn: 0,
    round: 1,
    moves: 0,
    start,
    played: [],
    signs: { rewards: [], misses: [] },
    phase: 'first-action',
    closures: [],
    traps: [],
    mastermind,
    covert: board.continents.map(
      ({ id }) => fixed.get(id) ?? hide(`covert ${id}`, atlas.zonesIn(id)),
    ),
    results: [],
    justFound: false,
    pile,
    discards: [],
    jumpChance: stream(seed, 'jump'),
    deckChance: deckChance.stream,
    pointChance: stream(seed, 'point'),
    bugChance: stream(seed, 'bug'),
    hunt: plot && newHunt(plot, mastermind, seed),
  };
  const play = new Play(options, atlas, state);
  if (seats.some(({ agent }) => !isDealt(options, agent))) play.say(aloud('shuffle'));
  if (plot) briefing(play);
  play.say(aloud('start', { zone: start, order, ...(plot && { team: true }) }));
  dealStartingCards(play);
  play.say(...(plot ? FIRST_HUNT : [tip(aloud('tip-goal'))]));
  drawIfDue(play);
  return { state: play.state, events: play.events };
}

function dealStartingCards(play: Play): void {
  const { options, state } = play;
  for (const seat of state.seats.keys()) {
    const { agent } = play.seat;
    const cards = deal(
      play,
      (options.startingCards[seat] ?? 0) + (options.help[agent] === 'full' ? HEAD_START : 0),
    );
    if (cards > 0) play.say(aloud('starting-cards', { agent, cards }));
    if (cards > 0 && !play.dealt) play.say(aloud('take-cards', { cards }));
    play.nextSeat();
  }
  state.round = 1;
}
