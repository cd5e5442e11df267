// The Mastermind's side of a manhunt: his flight, his taunts and his clock.
import { Chance, stream } from '../../../cartridge/chance.js';
import { aside, tip, withSound } from '../../../cartridge/line.js';
import { at, range } from '../../../cartridge/lists.js';
import type { Sound } from '../../../cartridge/sounds.js';
import { aloud } from '../lines.js';
import { close, keepClosures } from '../rules/cards.js';
import type { Play } from '../rules/play.js';
import { type Hunt, type State, isMove } from '../rules/state.js';
import { isClosed } from '../rules/travel.js';
import { MODES, type Mode, NEEDS_OPEN } from '../terms.js';
import { debrief } from './debrief.js';
import { type Plot, fleesIn, starsFor } from './plot.js';
import { MOODS, type Mood, TAUNTS } from './terms.js';

/** An agent further off than this does not worry him. */
const WORRY = 3;
const LAST_ROUNDS = 3;

export function newHunt({ rounds, bombs }: Plot, mastermind: string, seed: string): Hunt {
  const chance = new Chance(stream(seed, 'taunts'));
  const taunts = MOODS.map((mood) => [mood, chance.shuffled(range(TAUNTS[mood]))]);
  return {
    left: rounds,
    clues: [],
    trail: [mastermind],
    bombs,
    isHeld: false,
    taunts: Object.fromEntries(taunts) as Hunt['taunts'],
    flightChance: stream(seed, 'flight'),
  };
}

export function taunt(play: Play, mood: Mood, sound?: Sound): void {
  const { taunts } = play.hunt;
  const [number, ...rest] = taunts[mood];
  if (number === undefined) return;
  play.changeHunt({ taunts: { ...taunts, [mood]: rest } });
  const line = aloud('taunt', { mood, number });
  play.say(sound ? withSound(sound, line) : line);
}

/** He goes by his own trail and where the agents stand, so nothing that they know can sway it. */
function choose(play: Play, zones: readonly string[]): string | undefined {
  const { atlas, state, hunt } = play;
  // Going straight back would tell the team nothing new, so he does it only to keep his distance.
  const appeal = (zone: string): number =>
    2 * Math.min(WORRY, ...state.seats.map((seat) => atlas.distance(seat.zone, zone))) +
    Number(zone !== hunt.trail.at(-2));
  const most = Math.max(...zones.map(appeal));
  const liked = zones.filter((zone) => appeal(zone) === most);
  const chance = new Chance(hunt.flightChance);
  const chosen = liked[chance.below(liked.length)];
  play.changeHunt({ flightChance: chance.stream });
  return chosen;
}

function waysOpen({ state, plot }: Play): Mode[] {
  return MODES.filter(
    (mode) =>
      !isClosed(state.closures, NEEDS_OPEN[mode]) &&
      (plot.twist !== 'no-flying' || NEEDS_OPEN[mode] === 'roads'),
  );
}

function hideIn(play: Play, zone: string): void {
  play.state.mastermind = zone;
  play.changeHunt({ trail: [...play.hunt.trail, zone] });
}

/** A trap that stays silent is a clue too. */
export function checkTraps(play: Play): void {
  const { state, atlas } = play;
  if (play.hunt.isHeld || state.traps.length === 0) return;
  const zone = state.mastermind;
  const sprung = state.traps.find((trap) => atlas.distance(trap.zone, zone) <= 1);
  if (!sprung) {
    for (const trap of state.traps) play.note({ kind: 'quiet', zone: trap.zone });
    return;
  }
  state.traps = state.traps.filter((trap) => trap !== sprung);
  play.changeHunt({ isHeld: true });
  play.note({ kind: 'trapped', zone });
  play.say(withSound('snap', aloud('mastermind-trapped', { agent: sprung.agent, zone })));
  taunt(play, 'trapped');
}

function flee(play: Play, mood: Mood | undefined): void {
  const { state, atlas, hunt } = play;
  if (hunt.isHeld) return;
  const [{ twist }, modes] = [play.plot, waysOpen(play)];
  const exits = atlas.exits(state.mastermind).filter(({ mode }) => modes.includes(mode));
  const chosen = choose(
    play,
    exits.map(({ to }) => to),
  );
  const exit = exits.find(({ to }) => to === chosen);
  if (mood) taunt(play, exit ? mood : 'stuck', 'ring');
  if (!exit) {
    play.note({ kind: 'stuck', modes });
    return play.say(aloud('mastermind-stuck'));
  }
  const { mode, to } = exit;
  hideIn(play, to);
  play.note({ kind: 'fled', modes: twist === 'silent' ? modes : [mode] });
  play.say(
    twist === 'silent'
      ? aloud('mastermind-slipped')
      : withSound(mode, aloud('mastermind-fled', { mode })),
  );
  if (twist !== 'silent') play.say(tip(aloud('tip-fled')));
  const what = NEEDS_OPEN[mode];
  if (twist === 'roadblocks' && what) close(play, what);
  checkTraps(play);
}

/**
 * An agent has travelled, and their go is over. With every move told, a team that had found him once could never lose
 * him, and the rest was a walk.
 */
export function startle(play: Play): void {
  const {
    state,
    atlas,
    hunt,
    plot,
    seat: { agent, zone },
  } = play;
  if (hunt.isHeld || hunt.bombs === 0) return;
  if (atlas.distance(zone, state.mastermind) > 1) return void play.note({ kind: 'quiet', zone });
  const [modes, steps] = [waysOpen(play), plot.near];
  const to = choose(play, atlas.furthest(state.mastermind, steps, modes)) ?? state.mastermind;
  hideIn(play, to);
  play.changeHunt({ bombs: hunt.bombs - 1 });
  play.note({ kind: 'smoke', zone, steps, modes });
  taunt(play, 'smoke', 'ring');
  play.say(withSound('whoosh', aloud('smoke-bomb', { agent, steps })));
  play.say(aloud('bombs-left', { bombs: hunt.bombs - 1 }));
  checkTraps(play);
}

/** Ends the closures that are his own doing. */
export function liftHisClosures(play: Play): void {
  keepClosures(
    play,
    play.state.closures.filter(({ agent }) => agent !== undefined),
  );
}

export function sayClock(play: Play): void {
  play.say(aloud('plot-clock', { rounds: play.hunt.left }));
}

function finish(play: Play): void {
  play.state.phase = 'over';
  play.say(...debrief(play).map(aside));
}

/** Takes a round off the clock, and returns whether the hunt goes on. */
function tick(play: Play): boolean {
  play.changeHunt({ left: play.hunt.left - 1 });
  if (play.hunt.left > 0) return true;
  taunt(play, 'escaped', 'ring');
  play.say(withSound('failure', aloud('lost', { zone: play.state.mastermind })));
  finish(play);
  return false;
}

export function capture(play: Play): void {
  const { agent, zone } = play.seat;
  if (zone === play.state.mastermind) {
    play.say(withSound('victory', aloud('won', { agent, zone, team: true })));
    taunt(play, 'caught');
    const { story: { ending } = {}, number } = play.plot;
    if (ending) play.say(aloud('case-closed', { ...(number && { number }), ending }));
    play.say(withSound('reward', aloud('stars', { stars: starsFor(play.plot, play.hunt.left) })));
    return finish(play);
  }
  play.note({ kind: 'absent', zone });
  play.say(withSound('failure', aloud('capture-failed', { agent, zone, team: true })));
  if (!tick(play)) return;
  flee(play, 'missed');
  sayClock(play);
}

export function endRound(play: Play): void {
  const { plot, state } = play;
  const isDue = fleesIn(plot, state.round, play.hunt) === 1;
  if (!tick(play)) return;
  if (plot.twist === 'roadblocks') liftHisClosures(play);
  // One who runs every round would wear his taunts out.
  if (isDue) flee(play, plot.fleesEvery > 1 || state.round % 2 ? 'fled' : undefined);
  if (isDue && plot.twist === 'double-dash') flee(play, undefined);
  const [{ left }, half] = [play.hunt, Math.ceil(plot.rounds / 2)];
  // On some boards no Covert Agent can be reached without a jet.
  if (plot.twist === 'airports-closed' && left <= half) liftHisClosures(play);
  if (left <= LAST_ROUNDS || left === half) sayClock(play);
  if (plot.fleesEvery > 1 && fleesIn(plot, state.round + 1, play.hunt) === 1)
    play.say(aloud('mastermind-stirs'));
}

/** Where each of his moves in an action took him, with the line that tells of it. */
export function flights(
  { twist }: Plot,
  before: State,
  after: State,
): [line: string, zone: string][] {
  const moves = after.hunt?.clues.slice(before.hunt?.clues.length).filter(isMove) ?? [];
  const fled = twist === 'silent' ? 'mastermind-slipped' : 'mastermind-fled';
  return (after.hunt?.trail.slice(before.hunt?.trail.length) ?? []).map((zone, index) => [
    at(moves, index).kind === 'smoke' ? 'smoke-bomb' : fled,
    zone,
  ]);
}
