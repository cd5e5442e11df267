import type { Stream } from '../../../cartridge/chance.js';
import type { Agent } from '../../../cartridge/seating/agents.js';
import type { Mood } from '../manhunt/terms.js';
import type { Action, Card, Closable, Mode } from '../terms.js';

/** What an agent has been told about where someone is hiding. */
export type Finding =
  /** Distance 0 is a find. */
  | { readonly kind: 'covert'; readonly zone: string; readonly distance: number }
  | { readonly kind: 'distance'; readonly zone: string; readonly distance: number }
  | { readonly kind: 'pointer'; readonly zone: string; readonly towards: string }
  | { readonly kind: 'continent'; readonly zone: string; readonly continent: string }
  | {
      readonly kind: 'range';
      readonly zone: string;
      readonly near: number;
      readonly isNear: boolean;
    };

/** What the whole table has heard of him in a manhunt. */
export type Trace =
  /** He took a path of one of these kinds, or had none to take. */
  | { readonly kind: 'fled' | 'stuck'; readonly modes: readonly Mode[] }
  /** He was in this zone or next to it, and ran so many zones by any of these kinds of path. */
  | {
      readonly kind: 'smoke';
      readonly zone: string;
      readonly steps: number;
      readonly modes: readonly Mode[];
    }
  /** A capture failed here. */
  | { readonly kind: 'absent'; readonly zone: string }
  /** He was not in this zone or next to it, or he would have thrown a bomb or sprung a trap. */
  | { readonly kind: 'quiet'; readonly zone: string }
  | { readonly kind: 'trapped'; readonly zone: string };

export type Clue = (Finding | Trace) & { readonly round: number };

export const isMove = ({ kind }: Finding | Trace): boolean => kind === 'fled' || kind === 'smoke';

/** A capture that failed: where, in which round, and from which seat. */
export interface Miss {
  readonly zone: string;
  readonly round: number;
  readonly turn: number;
}

/** Public events that a shrewd player can read something into. */
export interface Signs {
  /** For each reward, where its agent had ended turns on the continent just left. */
  readonly rewards: readonly { readonly agent: Agent; readonly stops: readonly string[] }[];
  /** The first in each zone. */
  readonly misses: readonly Miss[];
}

/** Where an agent has been, latest first. Sharing its tail makes a move cheap. */
export interface Route {
  readonly zone: string;
  readonly length: number;
  readonly before: Route | undefined;
}

/** What the whole table knows of an agent. */
export interface Mover {
  readonly agent: Agent;
  readonly zone: string;
  /** Held, not owed. */
  readonly cards: number;
  readonly lostTurns: number;
  readonly extraTurns: number;
  /** It has been announced that they found every Covert Agent. */
  readonly allFound: boolean;
}

export interface Seat extends Mover {
  /** Empty when the cards are paper. */
  readonly hand: readonly Card[];
  /** Dealt since their last secret message, whether or not they still hold them. */
  readonly untold: readonly Card[];
  readonly clues: readonly Clue[];
  readonly route: Route;
  /** Where they have ended turns since they came to this continent. */
  readonly stops: readonly string[];
  /** The continents whose Covert Agent they have found. */
  readonly found: readonly string[];
  /** A reward that waits until they end a turn away from this continent. */
  readonly owed: { readonly continent: string; readonly cards: number } | undefined;
}

export interface Closure {
  readonly what: Closable;
  /** Without one, it is the Mastermind's. */
  readonly agent?: Agent;
}

export interface Trap {
  readonly zone: string;
  readonly agent: Agent;
}

/** A manhunt's part of the state. */
export interface Hunt {
  /** The rounds on the clock, this one included. */
  readonly left: number;
  /** The whole team's, and his traces among them, in order. */
  readonly clues: readonly Clue[];
  /** Every zone that he has stopped in. */
  readonly trail: readonly string[];
  readonly bombs: number;
  /** A trap has him. */
  readonly isHeld: boolean;
  /** Those that he has not used. */
  readonly taunts: Readonly<Record<Mood, readonly number[]>>;
  readonly flightChance: Stream;
}

export type Phase = 'first-action' | 'second-action' | 'message' | 'over';

export interface State {
  /** In the order of play, first player first. */
  readonly seats: readonly Seat[];
  readonly turn: number;
  readonly round: number;
  readonly moves: number;
  readonly start: string;
  /** This turn's actions so far. */
  readonly played: readonly Action[];
  readonly signs: Signs;
  readonly phase: Phase;
  readonly closures: readonly Closure[];
  readonly traps: readonly Trap[];
  readonly mastermind: string;
  /** One zone for each continent, in the board's order. */
  readonly covert: readonly string[];
  /** The results of this turn's cards, in the order played. */
  readonly results: readonly Finding[];
  /** This turn ended on a Covert Agent that its agent had not found before. */
  readonly justFound: boolean;
  readonly pile: readonly Card[];
  readonly discards: readonly Card[];
  readonly jumpChance: Stream;
  readonly deckChance: Stream;
  readonly pointChance: Stream;
  readonly bugChance: Stream;
  readonly hunt: Hunt | undefined;
}

/** `pass` is the phone going back on its dock after the secret message. */
export type Move = Action | 'pass';
