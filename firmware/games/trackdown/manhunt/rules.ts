// The team's side of a manhunt: where its cards and turns differ from a race's.
import { type PublicLine, aside, tip, withSound } from '../../../cartridge/line.js';
import { aloud } from '../lines.js';
import {
  EFFECTS,
  type Effects,
  close,
  deal,
  investigate,
  playCard,
  pointer,
} from '../rules/cards.js';
import type { Play, Rules } from '../rules/play.js';
import type { Finding } from '../rules/state.js';
import { covertDistance, hasMetAll, passTurn, pay } from '../rules/turn.js';
import { isMode } from '../terms.js';
import {
  capture,
  checkTraps,
  endRound,
  liftHisClosures,
  sayClock,
  startle,
  taunt,
} from './chase.js';
import type { Plot } from './plot.js';

function howFar({ atlas, state, plot: { twist, near } }: Play, zone: string): Finding {
  const distance = atlas.distance(state.mastermind, zone);
  return twist === 'near-or-far' && distance > 0
    ? { kind: 'range', zone, near, isNear: distance <= near }
    : { kind: 'distance', zone, distance };
}

function whichContinent({ atlas, state }: Play, zone: string): Finding {
  return { kind: 'continent', zone, continent: atlas.zone(state.mastermind).continent };
}

/** He may have fled since the card was played, so it is answered as things stand at the message. */
function answered(play: Play, { kind, zone }: Finding): Finding {
  return (kind === 'pointer' ? pointer : kind === 'continent' ? whichContinent : howFar)(
    play,
    zone,
  );
}

const TEAM_EFFECTS: Effects = {
  ...EFFECTS,
  bug: (play) => investigate(play, 'bug', whichContinent(play, play.seat.zone)),
  trap(play) {
    EFFECTS.trap(play);
    checkTraps(play);
    if (!play.hunt.isHeld) play.say(aloud('trap-waits'));
  },
  open(play) {
    const isSpare = play.state.closures.length === 0;
    EFFECTS.open(play);
    if (isSpare)
      play.say(deal(play, 1) ? aloud('draw', { agent: play.seat.agent }) : aloud('deck-empty'));
  },
};

function endTurn(play: Play): void {
  const { state, seat, atlas, plot } = play;
  const { agent, zone } = seat;
  const { continent } = atlas.zone(zone);
  if (seat.extraTurns === 0 && state.played.some((action) => isMode(action) || action === 'jump'))
    startle(play);
  const isSought = !state.seats.some(({ found }) => found.includes(continent));
  const covert: Finding = { kind: 'covert', zone, distance: covertDistance(atlas, state, zone) };
  const isNew = isSought && play.note(covert);
  state.justFound = isSought && covert.distance === 0;
  state.results = state.results.map((asked) => answered(play, asked));
  if (state.justFound) {
    seat.found = [...seat.found, continent];
    pay(play, plot.reward);
    state.results = [howFar(play, zone), ...state.results];
    if (plot.twist === 'airports-closed') liftHisClosures(play);
    if (hasMetAll(play.options, state)) play.say(aloud('all-met'));
  }
  for (const clue of state.results) play.note(clue);
  // The phone has no ear to whisper in, so it tells the team what its agent has learnt.
  if (play.options.rivals[agent])
    for (const clue of [...(isNew && !state.justFound ? [covert] : []), ...state.results])
      play.say(aloud('report', { agent, ...clue }));
  state.phase = 'message';
}

/** Nothing, in a plain manhunt. */
export function caseLines({ story, number, twist }: Plot): PublicLine[] {
  if (!story) return [];
  const { title, villain, plot, threat } = story;
  const known = { ...(number && { number }) };
  return [
    aside(aloud('case-story', { ...known, title, villain, plot })),
    ...(threat ? [aside(withSound('ring', aloud('threat', { ...known, threat })))] : []),
    ...(twist ? [aloud('twist', { twist })] : []),
  ];
}

export function briefing(play: Play): void {
  const { story, twist, date } = play.plot;
  if (date) play.say(aloud('todays-case'));
  play.say(...(story ? caseLines(play.plot) : [aloud('hunt-begins')]));
  if (!story?.threat) taunt(play, 'hello', 'ring');
  if (twist === 'airports-closed') close(play, 'airports');
  if (twist === 'tip-off') {
    const clue = whichContinent(play, play.seat.zone);
    play.note(clue);
    play.say(aloud('tip-off', clue));
  }
  sayClock(play);
  play.say(aloud('bombs-left', { bombs: play.plot.bombs }), tip(aloud('tip-smoke')));
}

export const MANHUNT: Rules = {
  playCard(play, action) {
    if (action !== 'capture') return playCard(play, action, TEAM_EFFECTS);
    capture(play);
    return undefined;
  },
  endTurn,
  passTurn: (play) => passTurn(play, endRound),
};

export const FIRST_HUNT = [tip(aloud('tip-hunt')), tip(aloud('tip-informers'))];
