import { withSound } from '../../../cartridge/line.js';
import { withoutOne } from '../../../cartridge/lists.js';
import type { Agent } from '../../../cartridge/seating/agents.js';
import { type Refused, aloud } from '../lines.js';
import { CLOSABLES, type Closable, type CovertAction, cardFor } from '../terms.js';
import { debrief } from './debrief.js';
import type { Play } from './play.js';
import type { Closure, Finding } from './state.js';
import { isClosed } from './travel.js';

/** Gives the seat up to this many cards, and returns how many it got. */
export function deal(play: Play, wanted: number): number {
  const { state, seat } = play;
  if (!play.dealt) {
    seat.cards += wanted;
    return wanted;
  }
  if (state.pile.length < wanted) {
    const reshuffled = play.byChance('deckChance', (chance) => chance.shuffled(state.discards));
    state.pile = [...state.pile, ...reshuffled];
    state.discards = [];
  }
  const cards = state.pile.slice(0, wanted);
  state.pile = state.pile.slice(wanted);
  seat.hand = [...seat.hand, ...cards];
  seat.untold = [...seat.untold, ...cards];
  seat.cards = seat.hand.length;
  return cards.length;
}

/** Keeps only these closures, and announces each kind whose last one has gone. */
export function keepClosures(play: Play, kept: readonly Closure[]): void {
  for (const what of CLOSABLES) {
    if (isClosed(play.state.closures, what) && !isClosed(kept, what))
      play.say(aloud('reopened', { what }));
  }
  play.state.closures = kept;
}

export function close(play: Play, what: Closable, agent?: Agent): void {
  play.state.closures = [...play.state.closures, { what, agent }];
  play.say(withSound('alarm', aloud('closed', { what })));
}

/** For a card whose effect comes later. A rival's cards are all named as they are played. */
function sayWhatFollows(play: Play, action: 'search' | 'point' | 'bug' | 'another-turn'): void {
  const { agent } = play.seat;
  if (!play.options.rivals[agent]) play.say(aloud('card-played', { agent, action }));
}

export function investigate(play: Play, action: 'search' | 'point' | 'bug', clue: Finding): void {
  play.state.results = [...play.state.results, clue];
  sayWhatFollows(play, action);
}

function distanceFrom({ atlas, state }: Play, zone: string): Finding {
  return { kind: 'distance', zone, distance: atlas.distance(state.mastermind, zone) };
}

export function pointer(play: Play, zone: string): Finding {
  const { atlas, state } = play;
  const away = (from: string): number => atlas.distance(state.mastermind, from);
  const closer = atlas.neighbours(zone).filter((next) => away(next) < away(zone));
  const towards = play.byChance('pointChance', (chance) =>
    chance.pick(closer.length ? closer : [zone]),
  );
  return { kind: 'pointer', zone, towards };
}

export type Effects = Readonly<Record<CovertAction, (play: Play) => void>>;

export const EFFECTS: Effects = {
  jump(play) {
    const { seat, atlas } = play;
    play.moveTo(play.byChance('jumpChance', (chance) => chance.pick(atlas.farSide(seat.zone))));
    play.sayMoved('whoosh');
    play.say(aloud('landed', { zone: seat.zone }));
  },
  search: (play) => investigate(play, 'search', distanceFrom(play, play.seat.zone)),
  capture(play) {
    const { seat, state } = play;
    const { agent, zone } = seat;
    if (zone === state.mastermind) {
      state.phase = 'over';
      play.say(withSound('victory', aloud('won', { agent, zone })));
      play.say(aloud('covert-was', { zones: state.covert }));
      play.say(...debrief(play));
    } else {
      seat.lostTurns++;
      const { signs, round, turn } = state;
      if (!signs.misses.some((miss) => miss.zone === zone))
        state.signs = { ...signs, misses: [...signs.misses, { zone, round, turn }] };
      play.say(withSound('failure', aloud('capture-failed', { agent, zone })));
    }
  },
  point: (play) => investigate(play, 'point', pointer(play, play.seat.zone)),
  'another-turn'(play) {
    play.seat.extraTurns++;
    sayWhatFollows(play, 'another-turn');
  },
  'close-roads': (play) => close(play, 'roads', play.seat.agent),
  'close-airports': (play) => close(play, 'airports', play.seat.agent),
  open(play) {
    if (play.state.closures.length === 0) play.say(aloud('nothing-closed'));
    keepClosures(play, []);
  },
  trap(play) {
    const { agent, zone } = play.seat;
    const others = play.state.traps.filter((trap) => trap.agent !== agent || trap.zone !== zone);
    play.state.traps = [...others, { agent, zone }];
    play.say(withSound('snap', aloud('trap-set', { agent, zone })));
  },
  bug(play) {
    const rivals = play.state.seats.filter((seat) => seat !== play.seat);
    const { zone } = play.byChance('bugChance', (chance) => chance.pick(rivals));
    investigate(play, 'bug', distanceFrom(play, zone));
  },
};

export function playCard(
  play: Play,
  action: CovertAction,
  effects: Effects = EFFECTS,
): Refused | undefined {
  const { seat, state } = play;
  const card = cardFor(action);
  if (seat.cards === 0) return { reason: 'no-cards' };
  if (play.options.deck[card] === 0 && !seat.hand.includes(card)) return { reason: 'not-in-hand' };
  if (play.dealt) {
    if (!seat.hand.includes(card)) return { reason: 'not-in-hand' };
    seat.hand = withoutOne(seat.hand, card);
    state.discards = [...state.discards, card];
  }
  seat.cards--;
  if (play.options.rivals[seat.agent])
    play.say(aloud('rival-played', { agent: seat.agent, action }));
  effects[action](play);
  if (!play.dealt && state.phase !== 'over') play.say(aloud('discard'));
  return undefined;
}
