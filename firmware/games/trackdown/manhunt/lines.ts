import type { NoArgs } from '../../../cartridge/line.js';
import type { Agent } from '../../../cartridge/seating/agents.js';
import type { Clue, Finding, Trace } from '../rules/state.js';
import type { Mode } from '../terms.js';
import type { Difficulty, Mood, Twist } from './terms.js';

/** A case of the casebook also has its number, by which each language finds its own words. */
type OfCase<Args> = Args | (Args & { number: number });

export interface ManhuntTableLines {
  'offer-manhunt': NoArgs;
  'ask-team-extras': NoArgs;
  'ask-teammate': NoArgs;
  'ask-case': NoArgs;
  'case-choice': { number: number; title: string; stars: number };
  'today-choice': { stars: number };
  'plain-choice': NoArgs;
  'ask-difficulty': NoArgs;
  difficulty: { difficulty: Difficulty };
  'hunt-begins': NoArgs;
  'todays-case': NoArgs;
  'case-story': OfCase<{ title: string; villain: string; plot: string }>;
  threat: OfCase<{ threat: string }>;
  'case-closed': OfCase<{ ending: string }>;
  twist: { twist: Twist };
  'tip-off': Finding;
  'tip-hunt': NoArgs;
  'tip-informers': NoArgs;
  'tip-tell': NoArgs;
  'tip-fled': NoArgs;
  'plot-clock': { rounds: number };
  taunt: { mood: Mood; number: number };
  'mastermind-stirs': NoArgs;
  'mastermind-fled': { mode: Mode };
  'mastermind-slipped': NoArgs;
  'mastermind-stuck': NoArgs;
  'mastermind-trapped': { agent: Agent; zone: string };
  'smoke-bomb': { agent: Agent; steps: number };
  'bombs-left': { bombs: number };
  'tip-smoke': NoArgs;
  'trap-waits': NoArgs;
  'all-met': NoArgs;
  report: { agent: Agent } & Finding;
  'status-flights': { modes: readonly Mode[] };
  'status-held': { zone: string };
  'status-end': { isWon: boolean };
  lost: { zone: string };
  stars: { stars: number };
  'debrief-trail': { zones: readonly string[] };
  'debrief-clue': Clue;
  'debrief-places': { places: number };
}

export interface ManhuntEarLines {
  'mastermind-clue': Finding | Trace;
  /** It names them only when they are few, and otherwise any continent that has most of them, with how many are `there`. */
  suspects: { places: number; zones: readonly string[]; continent?: string; there?: number };
  'way-hint': { zone: string };
  'contact-hint': { zone: string };
}

export type ManhuntLines = ManhuntTableLines & ManhuntEarLines;
